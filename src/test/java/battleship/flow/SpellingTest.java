package battleship.flow;

import static battleship.game.Games.cell;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Games;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each way of saying a thing, against the position or the message that it must give. */
class SpellingTest {

    private static final Rules RULES = Games.rules(5, 5, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);

    private static Typist placing(Language language) {
        return Typist.placing(Settings.defaults(language).offering(RULES));
    }

    private static Typist inBattle(Language language, int side) {
        return Typist.placing(Settings.defaults(language)
                        .offering(Games.rules(side, side, ShipType.DESTROYER, ShipType.TORPEDO_BOAT)))
                .placeSmallFleets();
    }

    private static void assertPlaces(Language language, String ends, String... lines) {
        Typist player = placing(language).type(lines);
        assertThat(player.question()).as("%s", List.of(lines)).isEqualTo("ask.CONFIRM_PLACE");
        assertThat(player.texts().name(player.pressEnter().placed()))
                .as("%s", List.of(lines))
                .isEqualTo(ends);
    }

    private static void assertCostsNothing(Typist player, String line, String message) {
        List<Object> before = player.state();
        assertThat(player.type(line).told()).contains(message);
        assertThat(player.scene().hasProblem()).isTrue();
        assertThat(player.state()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EN | c3-e3 | c3-e3; C3 E3; c3 to e3; from c3 to e3; c3,e3; c3e3; c3 - e3; c3–e3; c3..e3; c3->e3; c3:e3; 3c-3e; (c,3) (e,3); e3-c3
            EN | c3-e3 | C.3 right.; “c3” to ‘e3’; [c3, e3]; c3 (right); c.3–e.3; c3=>e3
            EN | c1-c3 | c1 c3; c3 c1; c3 north; c3 n; c3-up
            EN | c3-e3 | c3 horizontal; C3 H; c3h; c3 across; c3 east; c3 e; c3 poziomo; c3 est
            EN | c3-c5 | c3 vertical; c3 v; c3 vertically; c3 south; c3 s; c3 pionowo
            EN | a3-c3 | c3 west; c3 w
            FR | a1-a3 | a1 à a3; a1 a a3; de a1 à a3; a1 jusqu’à a3; a1 to a3; à1-à3
            FR | c1-c3 | c3 h; c3 nord; c3 vers le nord; c3 n
            FR | c3-e3 | c3 horizontal; c3 à l'horizontale; c3 est; c3 à l’est; c3 e; ç3 droite
            FR | c3-c5 | c3 v; c3 verticalement; c3 sud; c3 s
            FR | a3-c3 | c3 ouest; c3 o
            PL | c3-e3 | c3 do e3; od c3 do e3; c3 poziomo; c3 h; c3 wschód; c3 na wschod; ć3 p
            PL | c3-c5 | c3 pionowo; c3 v; c3 południe; c3 do dołu; c3 płd
            PL | c1-c3 | c3 północ; c3 polnoc; c3 do góry; c3 pn
            PL | a3-c3 | c3 zachód; c3 zach; ą3-ć3
            """, quoteCharacter = '"')
    void aPlaceOnOneLine(Language language, String ends, String spellings) {
        Stream.of(spellings.split("; ")).forEach(line -> assertPlaces(language, ends, line));
    }

    @ParameterizedTest
    @CsvSource({
        "EN, e3, c3-e3",
        "EN, c1, c1-c3",
        "EN, r, c3-e3",
        "EN, h, c3-e3",
        "EN, n, c1-c3",
        "EN, a1-a3, a1-a3",
        "FR, h, c1-c3",
        "FR, o, a3-c3",
        "PL, pionowo, c3-c5"
    })
    void anAnswerToTheDirectionQuestion(Language language, String answer, String ends) {
        assertPlaces(language, ends, "c3", answer);
    }

    /** Release 1.0.0 took any second cell for a new start. */
    @ParameterizedTest
    @CsvSource({
        "EN, a1;c1;down, c1-c3",
        "EN, a1;c1;r, c1-e1",
        "FR, a1;a3;h, a1-a3",
        "PL, a1;c1;p, c1-e1",
        "EN, a1;c1;b2 d, b2-b4",
        "EN, a1;c1;b2;d, b2-b4",
        "EN, a1;c1;a1;d, a1-a3",
        "EN, a1;b1;d, b1-b3",
        "EN, a1;c3;u, c1-c3"
    })
    void aSecondCellAndThenADirectionStartFromThatCell(Language language, String lines, String ends) {
        assertPlaces(language, ends, lines.split(";"));
    }

    @Test
    void aSecondCellThatCannotBeTheOtherEndReplacesTheFirstAndSaysWhy() {
        Typist player = placing(Language.EN).type("a1", "b1");
        assertThat(player.told()).contains("needs 3 cells");
        assertThat(player.asked()).isEqualTo("Which way from b1?");
        assertThat(player.type("down").agree().type("b3", "c3").told()).contains("overlap");
        assertThat(player.asked()).isEqualTo("Which way from c3?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EN | a1-c3     | a1 and c3 are not in one row or column. Your destroyer needs 3 cells
            EN | a1-e1     | a1 to e1 is 5 cells, but your destroyer needs 3 cells
            EN | a1-a1     | a1 to a1 is 1 cell
            EN | d1-f1     | outside the ocean
            FR | a1 b1     | il faut 3 cases
            PL | a1 do b2  | zajmuje 3 pola
            EN | a1 rihgt  | Did you mean a1 right?
            EN | mvoe c3   | Did you mean move c3?
            EN | radnom    | Did you mean random?
            FR | a1 drotie | « a1 droite »
            PL | cofinj    | „cofnij”
            PL | a1 w      | „w” to nie kierunek
            FR | a&-c&     | dire a1-c1 ? En AZERTY
            FR | a& à droite | dire a1 à droite ? En AZERTY
            FR | a1é       | dire a12 ? En AZERTY
            EN | 3,4       | which is the row
            EN | 3 4 right | which is the row
            EN | r         | Give a ship its place first
            EN | move      | none of your ships
            """)
    void aPlaceThatIsRefused(Language language, String line, String message) {
        assertCostsNothing(placing(language), line, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EN | а1      | “а” is a letter of another alphabet. Switch your keyboard layout
            EN | α1      | keyboard layout
            FR | В2      | disposition de clavier
            PL | с3      | układ klawiatury
            EN | a&      | Did you mean a1? On an AZERTY keyboard, digits need Shift.
            FR | bè      | dire b7 ? En AZERTY, les chiffres se tapent avec la touche Maj.
            FR | C&À     | dire c10 ?
            PL | d(      | Shift
            EN | mneu    | Did you mean menu?
            EN | hlep    | Did you mean help?
            EN | staus   | Did you mean status?
            EN | resi    | Did you mean resign?
            EN | atuo    | A cell is a letter and a number
            FR | quiter  | « quitter »
            PL | podpowedz | „podpowiedź”
            EN | 3,4     | which is the row
            FR | (3, 4)  | deux nombres est la ligne
            EN | r       | A cell is a letter and a number
            EN | move a1 | does nothing here
            """)
    void aShotThatIsRefused(Language language, String line, String message) {
        assertCostsNothing(inBattle(language, 10), line, message);
    }

    @ParameterizedTest
    @CsvSource({"a1!, a18", "a1&, a11", "a&5, a15", "b3 a1(, b3 a15", "a1-, a16"})
    void aMarkThatCouldBeADigitOfARowOnThisOceanIsNotGuessed(String line, String meant) {
        assertCostsNothing(inBattle(Language.EN, 20), line, "Did you mean " + meant + "? On an AZERTY");
    }

    @ParameterizedTest
    @CsvSource({
        "FR, règle;russe, rules, russian",
        "FR, reg;polonais, rules, polish",
        "FR, règles;salves, rules, salvo",
        "FR, adv;diff, opponent, hard",
        "FR, bip;oui, bell, on",
        "FR, anim;n, animation, off",
        "PL, zasada;rosyjska, rules, russian",
        "PL, zasady;polską, rules, polish",
        "PL, przeciwnika;trudnego, opponent, hard",
        "PL, dzwonek;tak, bell, on",
        "EN, rule;r, rules, russian",
        "EN, first;player 2, first, two",
        "EN, first;pl 2, first, two",
        "EN, turns;salvo, turns, salvo"
    })
    void anEntryIsFoundByAStartOrAnInflection(Language language, String words, String key, String value) {
        Settings chosen = Typist.welcomed(language)
                .type("options")
                .type(words.split(";"))
                .scene()
                .settings();
        assertThat(chosen.remembered()).containsEntry(key, value);
    }

    @Test
    void whatCouldBeSeveralEntriesOrNoneIsRefused() {
        assertCostsNothing(
                Typist.welcomed(Language.EN).type("options", "first shot"), "pl", "like that: player 1, player 2.");
        assertCostsNothing(Typist.welcomed(Language.EN).type("options", "rules"), "classix", "number from 1 to 4");
        assertCostsNothing(Typist.welcomed(Language.FR).type("options"), "é", "dire 2 ? En AZERTY");
        assertThat(Typist.welcomed(Language.FR).type("options", "o").scene().hasProblem())
                .isTrue();
    }

    @Test
    void menusAndOtherQuestionsNameTheCauseToo() {
        Typist player = Typist.welcomed(Language.EN);
        assertCostsNothing(player, "у", "keyboard layout");
        assertCostsNothing(player, "yse", "Did you mean yes?");
        assertCostsNothing(player.type("options"), "é", "Did you mean 2? On an AZERTY");
        assertCostsNothing(player, "bakc", "Did you mean back?");
        assertCostsNothing(player.pressEnter().agree(), "&éx_", "Did you mean 12x8?");
        assertCostsNothing(player, "12х8", "keyboard layout");
        assertCostsNothing(inBattle(Language.EN, 10).type("menu"), "&", "Shift");
    }

    @ParameterizedTest
    @CsvSource({"ą1, a1", "É5, e5", "ł1, l1", "7ć, c7", "c\u03277, c7"})
    void anAccentOnAColumnIsIgnored(String line, String fired) {
        assertThat(inBattle(Language.PL, 12).fire(line).boards().log().get(0).cells())
                .containsExactly(cell(fired));
    }

    @ParameterizedTest
    @CsvSource({"EN, random", "EN, shuffle", "FR, aléatoire", "FR, au hasard", "FR, random", "PL, losowo", "PL, losuj"})
    void otherWordsForAuto(Language language, String word) {
        assertThat(placing(language).type(word).placed())
                .isEqualTo(placing(language).type("auto").placed());
    }

    @ParameterizedTest
    @CsvSource({
        "EN, move b1, r",
        "EN, move a1-c1, rotate",
        "EN, lift C 1, ' '",
        "FR, déplacer b1, pivoter",
        "FR, move b1, r",
        "PL, przesuń c1, obróć"
    })
    void aPlacedShipIsLiftedAndTurned(Language language, String move, String turn) {
        Typist player = placing(language).place("a1 right").type(move);
        assertThat(player.question()).isEqualTo("ask.NEW_PLACE");
        assertThat(player.type(turn).drawn(Side.ONE)).isEqualTo("P.... P.... P.... ..... .....");
        assertThat(player.type(turn).drawn(Side.ONE)).isEqualTo("PPP.. ..... ..... ..... .....");
    }

    @Test
    void aNewShipTurnsAtRButABlankLineStillKeepsIt() {
        assertPlaces(Language.EN, "a1-a3", "a1 r", "r");
        assertThat(placing(Language.EN).type("a1 r", " ").drawn(Side.ONE)).startsWith("SSS..");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void qQuitsUnlessItIsAColumnOrAName(Language language) {
        assertThat(Typist.welcomed(language).type("q").dialogue().isOver()).isTrue();
        assertThat(inBattle(language, 16).type("Q").question()).isEqualTo("ask.CONFIRM_QUIT");
        assertCostsNothing(inBattle(language, 17), "q", "q1");
        assertThat(inBattle(language, 17).type("menu", "q").question()).isEqualTo("ask.CONFIRM_QUIT");
        assertThat(Typist.welcomed(language)
                        .openOptions()
                        .giveNames("Q")
                        .scene()
                        .settings()
                        .players()
                        .one()
                        .name())
                .isEqualTo("Q");
    }

    @ParameterizedTest
    @CsvSource({"FR, annuler, effacer", "FR, défaire, vider", "FR, annuler, tout effacer", "PL, cofnij, reset"})
    void theWordsOfEveryReleaseStillWork(Language language, String undo, String reset) {
        assertThat(placing(language).place("a1 right", "a2 right").type(undo).placed())
                .hasSize(1);
        assertThat(placing(language).place("a1 right", "a2 right").type(reset).placed())
                .isEmpty();
    }
}

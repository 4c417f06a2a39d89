package battleship.plain;

import static battleship.plain.Dialogues.ENGLISH;
import static battleship.plain.Dialogues.welcome;
import static battleship.plain.Script.script;
import static battleship.plain.ScriptedTerminal.after;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.scene.Board;
import battleship.flow.scene.Seat;
import battleship.flow.scene.Tile;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.flow.setup.SetChoice;
import battleship.game.Coordinate;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.plain.ScriptedTerminal.Shown;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrawingTest {
    @TempDir
    Path folder;

    private Dialogue battle() throws Exception {
        return Dialogues.battle(folder, "human", "a4 right", "e1");
    }

    @Test
    void aBattleShowsBothOceansAsEveryoneKnowsThem() throws Exception {
        assertThat(after(battle(), script().fire("e1", "b1", "a4", "c3")).text())
                .contains("""
                  Player 1's fleet              ► Player 2's fleet
                    a b c d e                       a b c d e
                  1 · X · · ·                     1 · · · ~ #
                  2 · · · · ·                     2 · · · ~ ~
                  3 · ·>○ · ·                     3 · · · · ·
                  4 · · · · ·                     4>X · · · ·
                    afloat: 2/2                     afloat: 1/2
                """);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyStateHasASymbolOfItsOwn(boolean ascii) {
        Style style = new Style(Style.Colours.NONE, ascii ? Style.Glyphs.ONLY_ASCII : Style.Glyphs.PICTURES);
        assertThat(Stream.of(Tile.values()).map(tile -> BoardText.symbol(tile, style)))
                .doesNotHaveDuplicates()
                .allMatch(symbol -> symbol.matches(ascii ? "\\p{Graph}" : "\\S"));
    }

    @Test
    void hitsAreRedAndMissesBlue() throws Exception {
        Style style = new Style(Style.Colours.BASIC, Style.Glyphs.PICTURES);
        List<Shown> pages = ScriptedTerminal.play(battle(), style, false, script().fire("a4", "c3"));
        assertThat(pages.get(1).text()).contains("31m fires at a4: hit", "31mX");
        assertThat(pages.get(2).text()).contains("34m fires at c3: miss", "34m○");
    }

    @Test
    void colourChangesNothingButColour() throws Exception {
        Script answers = script().fire("e1").type("heat").fire("b1").type("help", "z9");
        List<Shown> coloured =
                ScriptedTerminal.play(battle(), new Style(Style.Colours.RICH, Style.Glyphs.PICTURES), false, answers);
        List<Shown> bare = ScriptedTerminal.play(battle(), Dialogues.BARE, false, answers);
        assertThat(coloured.stream().map(page -> trimmed(page.text().replaceAll("\033\\[[0-9;]*m", ""))))
                .isEqualTo(bare.stream().map(page -> trimmed(page.text())).toList());
    }

    private static String trimmed(String text) {
        return text.replaceAll(" +\n", "\n");
    }

    @Test
    void asciiHoldsThroughAWholeGameAndItsReview() throws Exception {
        Script answers = Dialogues.BATTLE_AND_REVIEW;
        assertThat(ScriptedTerminal.play(
                        battle(), new Style(Style.Colours.NONE, Style.Glyphs.ONLY_ASCII), false, answers))
                .hasSize(answers.length() + 1)
                .allSatisfy(page -> assertThat(page.text()).matches("\\p{ASCII}*"));
    }

    @Test
    void closingTheMenuShowsTheBoardAgain() throws Exception {
        List<Shown> pages = ScriptedTerminal.play(
                battle(),
                Dialogues.BARE,
                false,
                script().fire("a4").chooseInMenu(MenuEntry.ENEMY_DESTRUCTION).backToBattle());
        assertThat(pages.get(2).text()).doesNotContain("a b c d e");
        assertThat(pages.get(4).text()).contains("a b c d e");
        assertThat(pages.get(1).text()).endsWith(pages.get(4).text());
    }

    @Test
    void aRefusalStandsByItsQuestionWithoutTheBoards() throws Exception {
        assertThat(after(battle(), script().fire("z9")).text())
                .contains("outside the ocean", "Player 1, your shot")
                .doesNotContain("a b c d e");
    }

    @Test
    void theLegendNamesShipsOnlyWhereTheyAreDrawn() throws Exception {
        assertThat(after(battle(), script()).text()).contains("○ miss", "X hit").doesNotContain("■");
        assertThat(after(Dialogues.battle(folder, "easy", "a4 right", "e1"), script())
                        .text())
                .contains("■ ship");
    }

    @Test
    void wideNamesKeepTheOceansInLine() {
        Dialogue dialogue = welcome(ENGLISH.withName(Side.ONE, "船長".repeat(12)));
        String page = after(
                        dialogue,
                        script().agree()
                                .chooseSize("5")
                                .chooseSet(SetChoice.CLASSIC)
                                .keepTwoRandomFleets())
                .text();
        String titles =
                page.lines().filter(line -> line.contains("►")).findFirst().orElseThrow();
        assertThat(TerminalText.width(titles.substring(0, titles.indexOf('►')))).isEqualTo(32);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void theLargestOceanFitsASmallTerminal(Language language) {
        Script answers = script().agree()
                .chooseSize("25")
                .chooseSet(SetChoice.POLISH)
                .type("y25 right")
                .keepTwoRandomFleets()
                .fire("a1")
                .showOwnFleet();
        List<Shown> pages = ScriptedTerminal.play(
                welcome(ENGLISH.with(Setting.LANGUAGE, language)), Dialogues.BARE, false, answers);
        for (int answered : List.of(3, 4, 5, 10, 13)) {
            String page = pages.get(answered).text();
            assertThat(page).contains("abcde fghij klmno pqrst uvwxy", " 1 ", "25 ");
            assertThat(page.lines()).hasSizeLessThan(24).allMatch(line -> TerminalText.width(line) < 80);
        }
    }

    @Test
    void aLongListOfShipsLeavesTheMapInSight() {
        Script answers = script().agree()
                .chooseSize("10")
                .countShips(0, 0, 0, 0, 0, 60)
                .keepTwoRandomFleets()
                .showOwnFleet();
        String page = after(welcome(ENGLISH), answers).text();
        assertThat(page).contains("a b c d e f g h i j", " more");
        assertThat(page.lines()).hasSizeLessThan(24);
    }

    @Test
    void aLongPathIsNotBroken() {
        TextPage page = new TextPage(Dialogues.BARE, Translations.of(Language.EN), 20, 24);
        page.sayAll(List.of("Saved in /a/path/longer/than/the/line"));
        assertThat(page.lines).containsExactly("", "Saved in /a/path/longer/than/the/line");
    }

    @Test
    void aReplayPlaysByItselfUpToTheReview() throws Exception {
        assertThat(after(battle(), script().fire("e1", "b1", "a4").resign().type("replay", "play"))
                        .text())
                .containsSubsequence("Move 1 of 3", "to pause", "Move 2 of 3", "Move 3 of 3", "Skill")
                .containsOnlyOnce("Commands:");
    }

    @Test
    void shipsThatTouchKeepTheirOutlines() {
        Script answers = script().agree()
                .chooseSize("5")
                .chooseSet(SetChoice.CLASSIC)
                .place("a1-e1", "a2-a5", "b2-b4", "c2-e2", "c3-d3");
        assertThat(after(welcome(ENGLISH), answers).text()).contains("""
              1 ■─■─■─■─■
              2╭■╭■ ■─■─■
              3│■│■ ■─■ ·
              4│■╰■ · · ·
              5╰■ · · · ·
            """);
    }

    @ParameterizedTest
    @CsvSource({"80, 1 #─#─# #>#", "8, 1 [#][]"})
    void wrecksThatTouchKeepTheirOutlinesWhereNoShipIsShown(int columns, String row) {
        Rules rules = Games.rules(5, 1, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);
        Ocean ocean = Ocean.of(Games.fleet(rules, "a1 right, d1 right"));
        for (Coordinate cell : rules.size().cells()) {
            ocean = ocean.fire(List.of(cell));
        }
        Board board = new Board(
                new Seat(Side.ONE, Player.human("")), ocean.view(), null, Games.cells("e1"), List.of(), null, null);
        assertThat(BoardText.within(board, Dialogues.BARE, Translations.of(Language.EN), columns, 24)
                        .lines()
                        .get(1)
                        .strip())
                .isEqualTo(row);
    }

    @Test
    void aHeatMapShowsPercentagesOrSaysWhatItsShadesMean() throws Exception {
        assertThat(after(battle(), script().fire("a4", "a3", "b4", "b3").type("heat"))
                        .text())
                .contains("X  >X 100", "in percent");
        assertThat(after(
                                welcome(ENGLISH),
                                script().agree()
                                        .chooseSize("25")
                                        .chooseSet(SetChoice.CLASSIC)
                                        .keepTwoRandomFleets()
                                        .type("heat"))
                        .text())
                .containsPattern("at most: +, 1% +: 2% +\\* 2% +% 3%");
    }

    @Test
    void aloneAtTheTerminalGoodNewsAndBadNewsDiffer() {
        Settings settings =
                ENGLISH.offering(Games.rules(2, 1, ShipType.TORPEDO_BOAT)).with(Setting.OPPONENT, Level.EASY);
        List<Shown> pages = ScriptedTerminal.play(
                welcome(settings),
                new Style(Style.Colours.BASIC, Style.Glyphs.PICTURES),
                false,
                script().startWithDefaults().keepRandomFleet().fire("a1"));
        assertThat(pages.get(6).text())
                .contains("32m fires at a1: hit!", "Your fleet", "Computer's fleet")
                .containsPattern("31m fires at .1: hit .your torpedo boat");
    }

    @Test
    void eachPlayerIsAskedInAColourOfTheirOwn() throws Exception {
        Style style = new Style(Style.Colours.BASIC, Style.Glyphs.PICTURES);
        List<Shown> pages = ScriptedTerminal.play(battle(), style, false, script().fire("a4"));
        assertThat(pages.get(0).text()).contains(style.paint("Player 1, your shot:", Ink.of(Side.ONE)));
        assertThat(pages.get(1).text()).contains(style.paint("Player 2, your shot:", Ink.of(Side.TWO)));
        assertThat(style.paint("Ann", Ink.of(Side.ONE))).isNotEqualTo(style.paint("Ann", Ink.of(Side.TWO)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"board", "help", "look", "look b", "status"})
    void theOceansAreDrawnAgainAfter(String word) throws Exception {
        assertThat(after(battle(), script().type("z9", word)).text()).contains("a b c d e");
    }

    @Test
    void theBellRingsForHitsWhenItIsOnAndNeverIntoAPipe() {
        Settings quiet = ENGLISH.offering(Games.rules(3, 1, ShipType.TORPEDO_BOAT));
        Settings ringing = quiet.with(Setting.BELL, Toggle.ON);
        Script hitThenMiss = script().startWithDefaults()
                .keepFleets("a1-b1", "a1-b1")
                .fire("a1")
                .type("repeat")
                .fire("c1");
        assertThat(ScriptedTerminal.play(welcome(ringing), Dialogues.BARE, false, hitThenMiss))
                .filteredOn(page -> page.text().contains("\007"))
                .singleElement()
                .matches(page -> page.text().contains("a1: hit"));
        assertThat(ScriptedTerminal.play(welcome(quiet), Dialogues.BARE, false, hitThenMiss))
                .noneMatch(page -> page.text().contains("\007"));
        assertThat(Dialogues.piped(welcome(ringing), hitThenMiss.text()))
                .contains("a1: hit")
                .doesNotContain("\007");
    }

    @Test
    void onlyPlayersWhoComeBackAreToldThatEnterMeansYes() {
        assertThat(after(welcome(ENGLISH.recalling(Map.of("opponent", "easy"))), script())
                        .text())
                .contains("Enter means yes");
        assertThat(after(welcome(ENGLISH), script()).text()).doesNotContain("Enter means yes");
    }
}

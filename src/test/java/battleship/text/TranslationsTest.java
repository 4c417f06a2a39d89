package battleship.text;

import static battleship.game.Games.cell;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Seat;
import battleship.flow.settings.Language;
import battleship.game.Direction;
import battleship.game.Level;
import battleship.game.Player;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslationsTest {
    private final Translations english = Translations.of(Language.EN);

    @ParameterizedTest
    @CsvSource({
        "EN, 0, 0 shots",
        "EN, 1, 1 shot",
        "EN, 21, 21 shots",
        "FR, 0, 0 tir",
        "FR, 1, 1 tir",
        "FR, 2, 2 tirs",
        "PL, 0, 0 strzałów",
        "PL, 1, 1 strzał",
        "PL, 2, 2 strzały",
        "PL, 4, 4 strzały",
        "PL, 5, 5 strzałów",
        "PL, 12, 12 strzałów",
        "PL, 21, 21 strzałów",
        "PL, 22, 22 strzały",
        "PL, 114, 114 strzałów"
    })
    void plurals(Language language, int number, String counted) {
        assertThat(Translations.of(language).count(number, "shots")).isEqualTo(counted);
    }

    @ParameterizedTest
    @CsvSource({"0, 0%", "0.001, <1%", "0.125, 13%", "0.998, >99%", "1, 100%"})
    void roundingNeverMakesAChanceCertain(double share, String percent) {
        assertThat(english.name(share)).isEqualTo(percent);
    }

    @Test
    void frenchCallsEachKindOfPlayerToFire() {
        Translations french = Translations.of(Language.FR);
        assertThat(french.say("screen.turn", new Seat(Side.ONE, Player.human("Ann"))))
                .isEqualTo("À Ann de tirer");
        assertThat(french.say("screen.turn", new Seat(Side.TWO, Player.human(""))))
                .isEqualTo("Au joueur 2 de tirer");
        assertThat(french.say("screen.turn", new Seat(Side.TWO, Player.computer(Level.EASY))))
                .isEqualTo("À l'ordinateur de tirer");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "FR, Bob, Flotte de Bob",
                "FR, Éva, Flotte d'Éva",
                "FR, \"\", Flotte du joueur 1",
                "PL, \"\", Flota gracza 1"
            })
    void theWordsAroundANameBendToIt(Language language, String name, String title) {
        assertThat(Translations.of(language).say("fleet.of", new Seat(Side.ONE, Player.human(name))))
                .isEqualTo(title);
    }

    @Test
    void aRightToLeftNameEndsInAMarkThatTakesNoRoomEvenWhenItIsShortened() {
        String name = Translations.of(Language.EN).name(new Seat(Side.ONE, Player.human("אבגד")));
        assertThat(name).isEqualTo("אבגד\u200E");
        assertThat(TerminalText.width(name)).isEqualTo(4);
        assertThat(TerminalText.fit(name, 3)).isEqualTo("אב\u200E…");
    }

    @ParameterizedTest
    @CsvSource({"0.001, <1%", "0.005, about 1%", "0.994, about 99%", "0.998, >99%"})
    void aBoundIsNotAlsoCalledAnEstimate(double share, String words) {
        assertThat(english.chance(share, false)).isEqualTo(words);
    }

    @Test
    void decimalMarkFollowsTheLanguage() {
        assertThat(english.decimal(4.26, 1)).isEqualTo("4.3");
        assertThat(Translations.of(Language.PL).decimal(4.26, 2)).isEqualTo("4,26");
    }

    @Test
    void factsAreNeverReadAsPatternsNorDriveTheTerminal() {
        assertThat(english.say("first", new Seat(Side.ONE, Player.human("{0} l'as $1"))))
                .isEqualTo("{0} l'as $1 fires first.");
        assertThat(english.name("a\u001b[2J\nb")).isEqualTo("a?[2J?b");
    }

    @Test
    void setsAndShipsAreNamedBriefly() {
        Ship boat = new Ship(ShipType.PATROL_BOAT, cell("c3"), false);
        Ship cruiser = Ship.at(ShipType.CRUISER, cell("a4"), Direction.UP);
        assertThat(english.name(List.of(ShipSet.CLASSIC, ShipSet.POLISH, ShipSet.of(ShipType.CARRIER), boat, cruiser)))
                .isEqualTo("classic fleet, Polish fleet, 1 ship, c3, a1-a4");
    }
}

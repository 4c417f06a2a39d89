package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.GamesFolder;
import battleship.flow.scene.Question;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Level;
import battleship.game.Rules;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Turns;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** French and Polish have the longest words, which must not be cut or pushed out of line in a small window. */
class WholeWordsTest {
    private static Settings in(Language language) {
        return Tester.english().with(Setting.LANGUAGE, language);
    }

    @Test
    void theSummaryOfTheRulesEndsAfterAWholeRule() {
        assertThat(Tester.of(in(Language.PL)).resize(60, 20).screen())
                .contains("10x10, flota klasyczna, okręty mogą się stykać…");
    }

    @Test
    void theLongestValuesOfTheOptionsStayInTheirColumn() {
        Tester tester = Tester.of(in(Language.PL)).type("opcje", "trafienia", "2");

        assertThat(tester.screen())
                .contains(
                        "Kto zaczyna  gracz 1",
                        "Trafienia    trafienia z nazwą okrętu",
                        "Język            Polski",
                        "Kolory           auto");
    }

    @ParameterizedTest
    @CsvSource({"FR, contre-torpilleur", "PL, czteromasztowiec"})
    void theListOfDamageNamesEveryShipInFull(Language language, String longest) {
        Tester tester = Tester.of(in(language).with(Setting.OPPONENT, Level.EASY))
                .startWithDefaults()
                .type("auto", "", "menu", "1")
                .resize(60, 20);

        assertThat(tester.screen()).contains(longest).doesNotContain("…");
    }

    @Test
    void shortNamesLeaveTheirRoomToTheStateOfASavedGame(@TempDir Path folder) {
        GamesFolder games = new GamesFolder(folder).won("Ann", "Bob");
        Tester tester = new Tester(games.welcome(in(Language.PL)), games.runner(), Tester.COLOUR);

        assertThat(tester.type("gry").resize(60, 20).screen()).contains("Ann - Bob  wygrywa Ann, 3 strzały");
    }

    @Test
    void aWideOceanIsPlacedWithItsLettersApart() {
        Rules rules = new Rules(new Size(25, 3), ShipSet.of(ShipType.DESTROYER), Spacing.TOUCH, Turns.ALTERNATE);

        assertThat(Tester.of(in(Language.FR).offering(rules))
                        .startWithDefaults()
                        .screen())
                .contains("w x y", "contre-torpilleur");
    }

    @Test
    void theFrenchButtonThatLeavesABattleDoesNotSpeakOfErasing() {
        Tester tester = Tester.of(in(Language.FR).with(Setting.OPPONENT, Level.EASY))
                .startWithDefaults()
                .type("auto", "");

        assertThat(tester.screen()).contains("Recommencer").doesNotContain("Tout effacer");
        assertThat(tester.type("recommencer").question()).isEqualTo(Question.CONFIRM_RESET);
    }
}

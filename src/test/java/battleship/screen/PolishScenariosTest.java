package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Board;
import battleship.flow.scene.Question;
import battleship.flow.scene.Tile;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Aid;
import battleship.game.Coordinate;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Side;
import battleship.theme.Palette;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The eleven scenarios of the game against the computer, in Polish and with the mouse alone. */
class PolishScenariosTest {
    private static final List<String> PLACES = List.of("a1", "f1", "a3", "e3", "h3", "a5", "d5", "f5", "h5", "j5");

    private static Tester placing(Aid... aids) {
        Settings settings = Settings.defaults(Language.PL)
                .with(Setting.RULES, Preset.POLISH)
                .with(Setting.OPPONENT, Level.EASY)
                .with(Setting.ANIMATION, Toggle.OFF)
                .withAids(Set.of(aids));
        return Tester.of(settings).click(" Graj ").click(" Dalej ").click(" Dalej ");
    }

    private static Tester placeAndStart(Tester tester) {
        PLACES.forEach(cell -> tester.click(Side.ONE, cell));
        return tester.click(" Start ");
    }

    /** The revealed cells that show that tile. */
    private static List<String> enemyCells(Tester tester, Tile tile) {
        Board board = tester.board(Side.TWO);
        return board.size().cells().stream()
                .filter(cell -> board.tile(cell) == tile)
                .map(Coordinate::toString)
                .toList();
    }

    private static int ownShots(Tester tester) {
        return tester.board(Side.TWO).known().shotCount();
    }

    @Test
    void placingAShipThatTouchesBySideOrCornerGivesAnError() {
        Tester tester = placing().click(Side.ONE, "a1");
        for (String touching : List.of("a2", "e1", "e2")) {
            assertThat(tester.click(Side.ONE, touching).screen()).contains("stykać", "ustawione: 1/10");
        }
    }

    @Test
    void placingEveryShipAndPressingStartBeginsTheBattle() {
        Tester tester = placeAndStart(placing());
        assertThat(tester.question()).isEqualTo(Question.SHOT);
        assertThat(tester.screen()).contains("Losowanie: zaczyna", "Flota komputera", "Twoja flota");
        assertThat(tester.board(Side.TWO).fleet()).isNull();
    }

    @Test
    void aShotAtAnEmptyCellTurnsItBlue() {
        Tester tester = placeAndStart(placing(Aid.REVEAL));
        String water = enemyCells(tester, Tile.WATER).get(0);
        assertThat(tester.click(Side.TWO, water).coloursAt(Side.TWO, water))
                .contains(Palette.SEA_SPENT)
                .doesNotContain(Palette.RED);
        assertThat(tester.screen()).contains("○ Gracz 1 strzela w " + water + ":", " pudło.");
    }

    @Test
    void aShotAtAnEnemyShipTurnsItRed() {
        Tester tester = placeAndStart(placing(Aid.REVEAL));
        String ship = tester.board(Side.TWO).fleet().ships().get(0).origin().toString();
        assertThat(tester.click(Side.TWO, ship).coloursAt(Side.TWO, ship))
                .contains(Palette.RED)
                .doesNotContain(Palette.SEA_SPENT);
        assertThat(tester.screen()).contains("Gracz 1 strzela w " + ship + ":", " trafiony!");
    }

    @Test
    void aShotAtOnesOwnShipFails() {
        Tester tester = placeAndStart(placing());
        int before = tester.shots();
        assertThat(tester.click(Side.ONE, "a1").screen()).contains("To twój własny ocean");
        assertThat(tester.shots()).isEqualTo(before);
    }

    @Test
    void aSecondShotAtAnEmptyCellFails() {
        assertSecondShotFails(Tile.WATER);
    }

    @Test
    void aSecondShotAtAnEnemyShipFails() {
        assertSecondShotFails(Tile.SHIP);
    }

    private static void assertSecondShotFails(Tile tile) {
        Tester tester = placeAndStart(placing(Aid.REVEAL));
        String cell = enemyCells(tester, tile).get(0);
        int before = tester.click(Side.TWO, cell).shots();
        assertThat(tester.click(Side.TWO, cell).screen()).contains("W pole " + cell + " już strzelano");
        assertThat(tester.shots()).isEqualTo(before);
    }

    @Test
    void resetAfterSomeShipsEmptiesTheBoards() {
        Tester tester = placing().click(Side.ONE, "a1").click(Side.ONE, "f1").click(" Reset ");
        assertThat(tester.screen()).contains("ustawione: 0/10");
        assertThat(tester.board(Side.ONE).fleet().ships()).isEmpty();
        assertThat(enemyCells(tester, Tile.WATER)).hasSize(100);
    }

    @Test
    void aNewGameAfterSomeShotsLetsTheSameCellsBeShotAgain() {
        Tester tester = placeAndStart(placing());
        List<String> cells = List.of("a1", "e5", "j10");
        cells.forEach(cell -> tester.click(Side.TWO, cell));
        placeAndStart(tester.click(" Menu ")
                .click("Nowa gra")
                .click(" Tak ")
                .click(" Dalej ")
                .click(" Dalej "));
        assertThat(ownShots(tester)).isZero();
        cells.forEach(cell -> tester.click(Side.TWO, cell));
        assertThat(ownShots(tester)).isEqualTo(3);
    }

    @Test
    void winningWithTheShipsRevealedAndPlayingAgain() {
        Tester tester = placeAndStart(placing(Aid.REVEAL));
        assertThat(tester.screen()).contains("[odkryte okręty]");
        enemyCells(tester, Tile.SHIP).forEach(cell -> tester.click(Side.TWO, cell));
        assertThat(tester.screen()).contains("Wygrana!");
        assertThat(placeAndStart(tester.click(" Jeszcze raz ")).screen()).contains("Wynik 1:0", "twój strzał");
        assertThat(ownShots(tester)).isZero();
    }

    @Test
    void losingToTheSuperInstinctAndPlayingAgain() {
        Tester tester = placeAndStart(placing(Aid.SUPER_INSTINCT));
        while (tester.question() == Question.SHOT) {
            tester.click(Side.TWO, enemyCells(tester, Tile.WATER).get(0));
        }
        assertThat(tester.screen()).contains("Przegrana!", "Komputer: celność 100%");
        assertThat(placeAndStart(tester.click(" Jeszcze raz ")).screen()).contains("0–1", "twój strzał");
        assertThat(ownShots(tester)).isZero();
    }
}

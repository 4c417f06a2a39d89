package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Question;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.game.Coordinate;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Spacing;
import battleship.game.Turns;
import battleship.screen.art.Area;
import battleship.screen.board.Panel;
import battleship.terminal.Input;
import battleship.text.Translations;
import battleship.theme.Palette;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlayerMenuPagesTest {
    private static final ShipSet LONG_FLEET =
            ShipSet.of(ShipType.values()).with(ShipType.DESTROYER, 9).with(ShipType.PATROL_BOAT, 20);

    private static Tester inBattle(Language language, int columns, int rows) {
        Rules rules = new Rules(new Size(25, 25), LONG_FLEET, Spacing.TOUCH, Turns.ALTERNATE);
        return Tester.of(Tester.english().with(Setting.LANGUAGE, language).offering(rules))
                .resize(columns, rows)
                .startWithDefaults()
                .keepTwoRandomFleets();
    }

    @ParameterizedTest
    @CsvSource({"EN, 60, 20", "FR, 80, 24", "PL, 120, 30"})
    void theArrowsGoThroughEveryShipAndLightItUpOnTheOcean(Language language, int columns, int rows) {
        Tester tester = inBattle(language, columns, rows).showOwnFleet();
        List<Ship> ships = tester.board(Side.ONE).fleet().ships().stream()
                .sorted(Comparator.comparing(Ship::type))
                .toList();
        for (Ship ship : ships) {
            assertThat(tester.screen())
                    .containsPattern("► \\D+ " + Translations.of(language).name(ship) + " ");
            assertThat(tester.coloursAt(Side.ONE, ship.origin().toString()))
                    .containsAnyOf(Palette.of(Side.ONE), Palette.WHITE);
            tester.send(Input.Key.DOWN);
        }
        assertThat(tester.send(Input.Key.RIGHT, Input.Key.RIGHT, Input.Key.ENTER)
                        .question())
                .isEqualTo(Question.SHOT);
    }

    @Test
    void myShipsOpensOnTheWoundedOneWithItsDamageCellByCell() {
        Tester tester = Tester.inSmallBattle(new Size(5, 5), Turns.ALTERNATE)
                .resize(120, 30)
                .fire("e5", "b1")
                .showOwnFleet();
        assertThat(tester.screen())
                .containsPattern("► torpedo boat +a1-b1 +▪× +hit 1/2")
                .containsPattern("patrol boat +c3 +▪ +intact");
        assertThat(tester.click(Side.ONE, "c3").screen()).contains("► patrol boat");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void enemyDestructionNamesEveryTypeInTheSmallestWindow(Language language) {
        Translations texts = Translations.of(language);
        assertThat(inBattle(language, 60, 20).type("menu", "2").screen())
                .contains(Stream.of(ShipType.values())
                        .map(type -> texts.say("shipOfLength", type))
                        .toList());
    }

    @Test
    void placingListsEveryTypeOnTheLargestOcean() {
        Rules rules = new Rules(new Size(25, 25), LONG_FLEET, Spacing.TOUCH, Turns.ALTERNATE);
        assertThat(Tester.of(Tester.english().offering(rules))
                        .resize(60, 20)
                        .startWithDefaults()
                        .screen())
                .contains(Stream.of(ShipType.values())
                        .map(type -> " " + Translations.of(Language.EN).name(type) + " ")
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "10x10, 80, 24, 120x30",
        "20x20, 80, 24, 120x30",
        "20x20, 120, 30, 200x60",
        "18x12, 80, 24, 120x30",
        "8x8, 80, 24, "
    })
    void theSizeScreenShowsTheBattlesOceansAndNamesAWindowThatShowsMore(
            String size, int columns, int rows, String window) {
        Tester tester =
                Tester.of(Tester.english()).resize(columns, rows).agree().send(new Input.Text(size));
        Panel previewed = tester.grid(Side.TWO).panel();
        assertThat(tester.screen().contains(window == null ? "A window of" : "A window of " + window))
                .isEqualTo(window != null);
        assertThat(tester.pressEnter().grid(Side.ONE).shape()).isEqualTo(previewed.shape());
        assertThat(tester.pressEnter().keepTwoRandomFleets().grid(Side.TWO).panel())
                .isEqualTo(previewed);
    }

    @Test
    void theLikeliestCellKeepsItsFigureInTheNarrowestCells() {
        for (String shot : List.of("e4", "e5")) {
            Tester tester = Tester.inSmallBattle(new Size(18, 12), Turns.AGAIN).fire("b2", shot, "r12", "heat");
            Coordinate best = tester.board(Side.TWO).heat().best(1).get(0);
            Area cell = tester.grid(Side.TWO).areaOf(best);
            assertThat(cell.width()).isEqualTo(2);
            assertThat(tester.screen().lines().toList().get(cell.y()).substring(cell.x(), cell.right()))
                    .matches("\\d\\d");
        }
    }

    @Test
    void theReplayDrawsAHitAsAHitAndAMissAsAMiss() {
        Tester tester = Tester.inSmallBattle(new Size(5, 5), Turns.ALTERNATE)
                .fire("b2", "e5")
                .resign()
                .type("replay", "first");
        assertThat(tester.coloursAt(Side.TWO, "b2")).contains(Palette.RED);
        assertThat(tester.pressEnter().coloursAt(Side.ONE, "e5"))
                .contains(Palette.SEA_SPENT)
                .doesNotContain(Palette.RED);
    }

    @Test
    void arrowsAndEnterQuitAGameOnlyAfterAQuestionWhoseDefaultIsNo() {
        Tester menu = Tester.inSmallBattle(new Size(5, 5), Turns.ALTERNATE).send(Input.Key.ESCAPE, Input.Key.UP);
        assertThat(menu.screen()).contains("► 8");
        assertThat(menu.pressEnter().question()).isEqualTo(Question.CONFIRM_LEAVE);
        assertThat(menu.pressEnter().question()).isEqualTo(Question.SHOT);
        Tester placing =
                Tester.of(Tester.english()).startWithDefaults().type("auto").send(Input.Key.LEFT, Input.Key.ENTER);
        assertThat(placing.question()).isEqualTo(Question.CONFIRM_LEAVE);
        assertThat(placing.agree().question()).isEqualTo(Question.CONFIRM_QUIT);
    }
}

package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Command;
import battleship.flow.scene.Question;
import battleship.game.Games;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.screen.art.Area;
import battleship.terminal.Input;
import battleship.terminal.Input.Mouse.Action;
import battleship.theme.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MouseTest {
    @Test
    void theGhostFollowsTheMouseAndTurnsOnARightClick() {
        Tester tester = Tester.of(Tester.english()).startWithDefaults();
        tester.send(tester.mouse(Action.MOVE, Side.ONE, "c3"));
        assertThat(tester.coloursAt(Side.ONE, "g3")).contains(Palette.of(Side.ONE));
        tester.send(tester.mouse(Action.RIGHT_CLICK, Side.ONE, "c3"));
        assertThat(tester.coloursAt(Side.ONE, "c7")).contains(Palette.of(Side.ONE));
        assertThat(tester.send(tester.mouse(Action.WHEEL_UP, Side.ONE, "c3"))
                        .click(Side.ONE, "c3")
                        .placed())
                .containsExactly("c3-g3");
    }

    @Test
    void aClickLiftsAShipByTheCellClickedAndTheNextDropsIt() {
        Tester tester = Tester.of(Tester.english())
                .startWithDefaults()
                .place("a1 right")
                .click(Side.ONE, "c1");
        assertThat(tester.send(tester.mouse(Action.RELEASE, Side.ONE, "c1")).placed())
                .isEmpty();
        assertThat(tester.click(Side.ONE, "e5").placed()).containsExactly("c5-g5");
    }

    @Test
    void aShipCanBeDragged() {
        Tester tester = Tester.of(Tester.english()).startWithDefaults().place("a1 right", "a2 right");
        assertThat(tester.drag(Side.ONE, "b1", "d9").placed()).containsExactly("c9-g9", "a2-d2");
    }

    @Test
    void anyShipCanBeChosenFromTheList() {
        Tester tester = Tester.of(Tester.english()).startWithDefaults();
        assertThat(tester.click("torpedo boat").click(Side.ONE, "e5").placed()).containsExactly("e5-f5");
    }

    @Test
    void aNameIsKeptWhenPlayIsClickedStraightAfterIt() {
        Tester tester = Tester.of(Tester.english())
                .click("Player 2")
                .send(new Input.Text("Bob"))
                .click(" Play ");
        assertThat(tester.question()).isEqualTo(Question.SIZE);
        assertThat(tester.scene().settings().players().two().name()).isEqualTo("Bob");
    }

    @Test
    void aDoubleClickPressesOneButtonButStepsTwice() {
        Tester tester = Tester.of(Tester.english());
        assertThat(tester.doubleClick(tester.clickOn(" Play ")).question()).isEqualTo(Question.SIZE);
        assertThat(tester.doubleClick(tester.clickOn("◄")).screen()).contains("[8x10]");
        tester.pressEnter().pressEnter().type("auto");
        assertThat(tester.doubleClick(tester.clickOn(" Start ")).question()).isEqualTo(Question.HAND_OVER);
        assertThat(tester.doubleClick(tester.clickOn(" Continue ")).placed()).isEmpty();
    }

    @Test
    void theWheelScrollsTheLog() {
        Tester tester = Tester.inSmallBattle(new Size(10, 10), Turns.ALTERNATE)
                .fire("j1", "j2", "j3", "j4", "j5", "j6", "j7", "j8", "j9", "j10")
                .settle();
        assertThat(tester.screen()).doesNotContain("j1  miss");
        assertThat(tester.send(new Input.Mouse(Action.WHEEL_UP, 60, 15)).screen())
                .contains("j1  miss");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 25})
    void aDoubleClickFiresOneShotEvenWhenTheOceansChangePlaces(int side) {
        Tester tester = Tester.inSmallBattle(new Size(side, side), Turns.ALTERNATE);
        Input click = tester.mouse(Action.CLICK, Side.TWO, "e5");
        assertThat(tester.hurried().send(click, click, click).shots()).isEqualTo(1);
    }

    @Test
    void aDoubleClickOnTheMenuDoesNotFireAtTheOceanBeneath() {
        Tester tester = Tester.inSmallBattle(new Size(25, 9), Turns.ALTERNATE)
                .resize(80, 27)
                .type("menu");
        Area back = tester.frame().controls().named(Command.BACK).orElseThrow().area();
        Input click = new Input.Mouse(Action.CLICK, back.x(), back.y());
        assertThat(tester.hurried().send(click, click).shots()).isZero();
        assertThat(tester.calm().send(click).shots()).isEqualTo(1);
    }

    @Test
    void aSalvoIsPickedByClicksAndFiredByItsButton() {
        Tester tester = Tester.inSmallBattle(new Size(5, 5), Turns.SALVO);
        tester.click(Side.TWO, "a1").click(Side.TWO, "b2").click(Side.TWO, "a1").click(Side.TWO, "e5");
        assertThat(tester.shots()).isZero();
        assertThat(tester.click("Fire!").board(Side.TWO).lastShots()).isEqualTo(Games.cells("b2 e5"));
    }

    @Test
    void theMouseAloneReachesTheFarCornerOfTheLargestOcean() {
        Tester tester = Tester.inSmallBattle(new Size(25, 25), Turns.ALTERNATE);
        Area cells = tester.grid(Side.TWO).cells();
        tester.send(new Input.Mouse(Action.CLICK, cells.x() - 1, cells.bottom() - 1));
        assertThat(tester.screen()).contains("▲", "wxy");
        assertThat(tester.click(Side.TWO, "y25").board(Side.TWO).lastShots()).isEqualTo(Games.cells("y25"));
    }
}

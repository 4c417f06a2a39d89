package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Games;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.terminal.input.Input;
import battleship.terminal.input.Input.Mouse.Action;
import battleship.theme.Ink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PointerTest {
    @Test
    void theGhostFollowsTheMouseAndTurnsOnARightClick() {
        Tester tester = Tester.of(Tester.english()).startWithDefaults();
        tester.send(tester.mouse(Action.MOVE, Side.ONE, "c3"));
        assertThat(tester.inkAt(Side.ONE, "g3")).isEqualTo(Ink.LEGAL);
        tester.send(tester.mouse(Action.RIGHT_CLICK, Side.ONE, "c3"));
        assertThat(tester.inkAt(Side.ONE, "c7")).isEqualTo(Ink.LEGAL);
        assertThat(tester.click(Side.TWO, "c3").screen()).contains("enemy's ocean", "placed: 0/5");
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
        Tester tester = Tester.inSmallBattle(new Size(25, 25), Turns.ALTERNATE).type("menu");
        Area back = tester.frame().focused().orElseThrow().area();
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
        tester.click("▼").send(tester.mouse(Action.WHEEL_DOWN, Side.TWO, "a10"));
        Area panel = tester.grid(Side.TWO).panel();
        tester.send(new Input.Mouse(Action.CLICK, panel.right() - 3, panel.bottom() - 1));
        assertThat(tester.screen()).contains("▲", "a b c d");
        assertThat(tester.click(Side.TWO, "y25").board(Side.TWO).lastShots()).isEqualTo(Games.cells("y25"));
    }
}

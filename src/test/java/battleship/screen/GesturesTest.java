package battleship.screen;

import static battleship.terminal.Input.Key.ENTER;
import static battleship.terminal.Input.Key.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Question;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.terminal.Input;
import battleship.terminal.Input.Mouse;
import battleship.terminal.Input.Mouse.Action;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** No accident fires or answers for the other player, and nothing deliberate is lost, with animation and without. */
class GesturesTest {
    private static final Input SPACE = new Input.Text(" ");

    private static Settings with(Toggle animation) {
        return Tester.english().with(Setting.ANIMATION, animation);
    }

    private static Tester friends(Toggle animation, int side, Turns turns) {
        return Tester.inSmallBattle(with(animation), new Size(side, side), turns);
    }

    private static Tester againstComputer(Toggle animation) {
        return Tester.of(with(animation).with(Setting.OPPONENT, Level.EASY))
                .startWithDefaults()
                .keepRandomFleet()
                .resize(160, 44);
    }

    private static Input[] clicksOn(Tester tester, String... cells) {
        return Stream.of(cells)
                .map(cell -> tester.mouse(Action.CLICK, Side.TWO, cell))
                .toArray(Input[]::new);
    }

    private static Mouse slipped(Mouse click) {
        return new Mouse(Action.CLICK, click.x() + 1, click.y() - 1);
    }

    /** On the largest ocean the other player's target takes the same place. */
    @ParameterizedTest
    @CsvSource({"OFF, 5, 120", "OFF, 25, 0", "OFF, 25, 120", "OFF, 25, 450", "ON, 25, 120", "ON, 25, 450"})
    void clicksThatSlipAndGoOnNeverSpendTheOtherPlayersShot(Toggle animation, int side, int gap) {
        Tester tester = friends(animation, side, Turns.ALTERNATE);
        Mouse click = tester.mouse(Action.CLICK, Side.TWO, "e5");
        assertThat(tester.sendApart(gap, click, slipped(click), click, slipped(click), click)
                        .shots())
                .isEqualTo(1);
        assertThat(tester.settle().click(Side.ONE, "e5").shots()).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(Toggle.class)
    void aSlippedDoubleClickFiresOnceAtTheComputer(Toggle animation) {
        Tester tester = againstComputer(animation);
        Mouse click = tester.mouse(Action.CLICK, Side.TWO, "e5");
        tester.sendApart(150, click, slipped(click));
        assertThat(tester.board(Side.TWO).known().shotCount()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(Toggle.class)
    void briskAimedClicksAllFireAtTheComputer(Toggle animation) {
        Tester tester = againstComputer(animation);
        tester.sendApart(350, clicksOn(tester, "a1", "b1", "b2", "h8", "h9"));
        assertThat(tester.board(Side.TWO).known().shots())
                .extracting(Shot::cell)
                .isEqualTo(Games.cells("a1 b1 b2 h8 h9"));
    }

    @ParameterizedTest
    @EnumSource(Toggle.class)
    void aSlowDoubleClickLeavesTheNewsOfItsShot(Toggle animation) {
        Tester tester = againstComputer(animation);
        assertThat(tester.sendApart(400, clicksOn(tester, "a1", "a1")).scene().hasProblem())
                .isFalse();
    }

    @Test
    void aClickDuringAShotCountsOnlyWhileTheTurnLasts() {
        Tester tester = friends(Toggle.ON, 10, Turns.AGAIN).resize(160, 44);
        Input[] clicks = clicksOn(tester, "d4", "h8");
        Input atNextTarget = tester.mouse(Action.CLICK, Side.ONE, "e5");
        assertThat(tester.sendApart(50, clicks[0], clicks[1], atNextTarget).shots())
                .isEqualTo(2);
        assertThat(tester.screen()).contains("Player 2 to fire");
    }

    @ParameterizedTest
    @EnumSource(Toggle.class)
    void theClickThatBringsTheWindowBackOnlyFocuses(Toggle animation) {
        Tester tester = friends(animation, 5, Turns.ALTERNATE).send(Input.Focus.LOST);
        Input click = tester.mouse(Action.CLICK, Side.TWO, "e5");
        assertThat(tester.sendApart(100, Input.Focus.GAINED, click, click).shots())
                .isZero();
        assertThat(tester.send(click).shots()).isEqualTo(1);
    }

    @Test
    void undoClickedSteadilyTakesAShipBackEachTime() {
        Tester tester = Tester.of(Tester.english())
                .startWithDefaults()
                .place("a1 right", "a2 right", "a3 right", "a4 right", "a5 right");
        Input undo = tester.clickOn("Undo");
        assertThat(tester.sendApart(350, undo, undo, undo).placed()).hasSize(2);
        assertThat(tester.doubleClick(undo).placed()).hasSize(1);
    }

    @Test
    void steadyClicksStopAtTheHandOver() {
        Tester tester = Tester.of(Tester.english()).startWithDefaults().type("auto");
        Input start = tester.clickOn(" Start ");
        assertThat(tester.sendApart(400, start, start, start).question()).isEqualTo(Question.HAND_OVER);
    }

    @ParameterizedTest
    @CsvSource({"menu, Back", "help, Close"})
    void aSlowDoubleClickThatClosesAWindowDoesNotReachTheOceanBeneath(String word, String text) {
        Tester tester = Tester.inSmallBattle(with(Toggle.OFF), new Size(25, 9), Turns.ALTERNATE)
                .resize(80, 27)
                .type(word);
        Input click = tester.clickOn(text);
        assertThat(tester.sendApart(400, click, click).shots()).isZero();
        assertThat(tester.send(click).shots()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(Toggle.class)
    void aHeldSpaceMarksTheLastCellOfASalvoAndDoesNotFire(Toggle animation) {
        Tester tester = friends(animation, 5, Turns.SALVO).send(RIGHT, SPACE, RIGHT);
        assertThat(tester.hold(SPACE).question()).isEqualTo(Question.SALVO_READY);
        assertThat(tester.send(SPACE).board(Side.TWO).lastShots()).isEqualTo(Games.cells("b1 c1"));
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "30, 0", "190, 0", "201, 2"})
    void aSecondEnterSendsTheSalvoUnlessItIsDoubled(int gap, int shots) {
        Tester tester = friends(Toggle.OFF, 5, Turns.SALVO).send(RIGHT, ENTER, RIGHT);
        assertThat(tester.sendApart(gap, ENTER, ENTER).shots()).isEqualTo(shots);
    }

    @Test
    void aDoubledEnterDoesNotFireAtTheHint() {
        Tester tester = againstComputer(Toggle.OFF).send(new Input.Text("hint"));
        assertThat(tester.sendApart(100, ENTER, ENTER).shots()).isZero();
        assertThat(tester.send(ENTER).shots()).isEqualTo(2);
    }

    @Test
    void aDoubledEnterDoesNotFireWhereAJoltedMouseAimsForTheOtherPlayer() {
        Tester tester = friends(Toggle.OFF, 25, Turns.ALTERNATE).send(RIGHT);
        Input jolt = tester.mouse(Action.MOVE, Side.TWO, "e5");
        assertThat(tester.sendApart(60, ENTER, jolt, ENTER).shots()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(Toggle.class)
    void arrowsAndEntersSentAheadAllCount(Toggle animation) {
        Tester tester = friends(animation, 5, Turns.ALTERNATE);
        assertThat(tester.sendApart(0, RIGHT, ENTER, RIGHT, ENTER, RIGHT, ENTER).shots())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "3, 0", "6, 3"})
    void aQuickDoubleClickThatSlipsFarStillFiresOnce(int columns, int rows) {
        Tester tester = againstComputer(Toggle.OFF);
        Input.Mouse click = tester.mouse(Input.Mouse.Action.CLICK, Side.TWO, "b2");
        tester.sendApart(120, click, new Input.Mouse(Input.Mouse.Action.CLICK, click.x() + columns, click.y() + rows));
        assertThat(tester.board(Side.TWO).known().shotCount()).isEqualTo(1);
    }
}

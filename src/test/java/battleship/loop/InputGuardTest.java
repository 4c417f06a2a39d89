package battleship.loop;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Question;
import battleship.terminal.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputGuardTest {
    private static final Input ENTER = Input.Key.ENTER;
    private static final Input CLICK = new Input.Mouse(Input.Mouse.Action.CLICK, 5, 5);

    private final ScriptedEvents script = new ScriptedEvents();
    private final InputGuard guard = new InputGuard(script);

    private List<Event.Pressed> passed() {
        List<Event.Pressed> passed = new ArrayList<>();
        while (guard.next(EventSource.NEVER) instanceof Event.Pressed pressed) {
            passed.add(pressed);
        }
        return passed;
    }

    private void enterLeadsTo(Question question) {
        assertThat(guard.next(EventSource.NEVER)).isInstanceOf(Event.Pressed.class);
        guard.settleBefore(question);
    }

    @ParameterizedTest
    @CsvSource({"250, 33", "500, 33", "660, 40", "660, 100"})
    void aHeldEnterActsOnce(int delay, int interval) {
        script.thenHold(0, ENTER, delay, interval);
        assertThat(passed()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"HAND_OVER, 100", "HAND_OVER, 500", "LOOK_AWAY, 250", "REMATCH, 150", "REMATCH, 660"})
    void aHeldEnterStopsAtAGuardedQuestion(Question question, int delay) {
        script.thenHold(0, ENTER, delay, 33);
        enterLeadsTo(question);
        assertThat(passed()).isEmpty();
    }

    @Test
    void aFreshPressAfterAHoldActs() {
        script.thenHold(0, ENTER, 500, 33).then(300, ENTER);
        assertThat(passed()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 30, 150, 300, 600})
    void entersAtAnEvenPaceAllAct(int interval) {
        IntStream.range(0, 6).forEach(press -> script.then(interval, ENTER));
        assertThat(passed()).hasSize(6);
    }

    @Test
    void aDoubledEnterAndWordsTypedAheadDoNotPassTheHandOver() {
        script.then(0, ENTER).then(90, ENTER).then(50, new Input.Text("auto")).then(50, ENTER);
        enterLeadsTo(Question.HAND_OVER);
        assertThat(passed()).isEmpty();
    }

    @Test
    void aScriptThatAnswersAsSoonAsItSeesTheHandOverPasses() {
        script.then(0, ENTER);
        enterLeadsTo(Question.HAND_OVER);
        script.then(1, ENTER).then(0, new Input.Text("auto")).then(0, ENTER);
        assertThat(passed()).hasSize(3);
    }

    @Test
    void theEndingKeepsWordsTypedAhead() {
        script.then(0, ENTER).then(0, ENTER).then(0, new Input.Text("replay")).then(0, ENTER);
        enterLeadsTo(Question.REMATCH);
        assertThat(passed()).extracting(Event.Pressed::input).containsExactly(new Input.Text("replay"), ENTER);
    }

    @Test
    void aResizeOutlivesThePauseBeforeAGuardedQuestion() {
        script.then(0, ENTER).then(10, Input.Signal.REDRAW).then(10, ENTER);
        enterLeadsTo(Question.HAND_OVER);
        assertThat(passed()).extracting(Event.Pressed::input).containsExactly(Input.Signal.REDRAW);
    }

    @Test
    void theSecondHalfOfADoubleClickIsMarked() {
        script.then(0, CLICK)
                .then(60, new Input.Mouse(Input.Mouse.Action.RELEASE, 5, 5))
                .then(60, CLICK)
                .then(600, CLICK);
        assertThat(passed()).extracting(Event.Pressed::repeated).containsExactly(false, false, true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "120, 5, 6, SURE",
        "280, 7, 4, SURE",
        "350, 5, 5, POSSIBLE",
        "450, 4, 6, POSSIBLE",
        "500, 5, 5, NONE",
        "120, 5, 8, SURE",
        "250, 5, 7, NONE",
        "120, 5, 9, NONE",
        "250, 8, 5, NONE",
        "20, 8, 5, NONE"
    })
    void aSecondClickBelongsToTheFirstByItsTimeAndPlace(int gap, int x, int y, Event.Repeat repeat) {
        script.then(0, CLICK).then(gap, new Input.Mouse(Input.Mouse.Action.CLICK, x, y));
        assertThat(passed()).extracting(Event.Pressed::repeat).containsExactly(Event.Repeat.NONE, repeat);
    }

    @ParameterizedTest
    @CsvSource({"250, 33", "500, 33", "660, 100"})
    void aHeldSpaceActsOnce(int delay, int interval) {
        script.thenHold(0, new Input.Text(" "), delay, interval);
        assertThat(passed()).hasSize(1);
    }

    @Test
    void aKeyLetGoAtItsSecondRepeatActsOnce() {
        script.then(0, ENTER).then(500, ENTER).then(33, ENTER);
        assertThat(passed()).hasSize(1);
    }

    @Test
    void repeatsThatALinkBunchesUpAreStillOneKey() {
        script.then(0, ENTER).then(500, ENTER).then(0, ENTER).then(100, ENTER).then(0, ENTER);
        assertThat(passed()).hasSize(1);
    }

    @Test
    void aBurstOfEntersActsExceptAtAGuardedQuestion() {
        script.then(0, ENTER).then(400, ENTER).then(0, ENTER).then(0, ENTER);
        assertThat(passed()).hasSize(4);
        script.then(1000, ENTER).then(400, ENTER).then(0, ENTER).then(0, ENTER);
        enterLeadsTo(Question.HAND_OVER);
        assertThat(passed()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"SIZE, 250, 60", "SIZE, 400, 100", "HAND_OVER, 400, 100", "REMATCH, 700, 140"})
    void anEnterTappedTwiceSoonAfterAnotherActs(Question question, int pause, int gap) {
        script.then(0, ENTER).then(pause, ENTER).then(gap, ENTER);
        enterLeadsTo(question);
        assertThat(passed()).extracting(Event.Pressed::repeated).containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50, 150})
    void theClickThatBringsTheFocusIsLeftOutAndTheNextActs(int gap) {
        script.then(0, Input.Focus.GAINED).then(gap, CLICK).then(600, CLICK);
        assertThat(passed()).extracting(Event.Pressed::millis).containsExactly(gap + 600L);
    }

    @Test
    void aWindowThatNeverReportsItsFocusBackLosesOneClickOnly() {
        script.then(0, Input.Focus.LOST).then(5000, CLICK).then(600, CLICK);
        assertThat(passed()).extracting(Event.Pressed::millis).containsExactly(5600L);
    }

    @Test
    void afterSwitchingWindowsByKeyboardNothingIsLost() {
        script.then(0, Input.Focus.LOST).then(900, Input.Focus.GAINED).then(20, ENTER);
        script.then(900, Input.Focus.LOST).then(900, Input.Focus.GAINED).then(400, CLICK);
        assertThat(passed()).extracting(Event.Pressed::input).containsExactly(ENTER, CLICK);
    }

    @Test
    @Timeout(60)
    void controlCOvertakesThePendingKeys() {
        EventQueue queue = new EventQueue();
        IntStream.range(0, 20_000).forEach(key -> queue.post(new Input.Text("x")));
        queue.post(Input.Signal.INTERRUPT);
        assertThat(new InputGuard(queue).next(EventSource.NEVER)).isEqualTo(Event.Closed.INTERRUPTED);
    }

    @Test
    void controlDWaitsItsTurn() {
        script.then(0, new Input.Text("a1")).then(0, ENTER).then(0, Input.Signal.END_OF_INPUT);
        assertThat(passed()).hasSize(2);
    }

    @Test
    void waitingForAStatusReportLosesNothingElse() {
        script.then(0, ENTER).then(5, Input.Signal.STATUS_REPORT).then(5, CLICK);
        assertThat(guard.takeOutOfTurn(Input.Signal.STATUS_REPORT, 100)).isTrue();
        assertThat(passed()).extracting(Event.Pressed::input).containsExactly(ENTER, CLICK);
    }
}

package battleship.plain;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.Steps;
import battleship.flow.settings.DisplayMode;
import battleship.loop.EffectRunner;
import battleship.loop.GameLoop;
import battleship.loop.ScriptedEvents;
import battleship.record.Autosave;
import battleship.terminal.Input;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that come at a keyboard's pace, on a terminal with a person at it. */
class KeysOverTimeTest {

    private static final int THINKING = 2000;

    @TempDir
    Path folder;

    private final ScriptedEvents keys = new ScriptedEvents();
    private final Person person = new Person();

    private final class Person implements Steps<Person> {
        @Override
        public Person type(String... lines) {
            for (String line : lines) {
                keys.then(THINKING, new Input.Text(line)).then(100, Input.Key.ENTER);
            }
            return this;
        }

        void holdEnterAfter(String line, int repeatDelay) {
            keys.then(THINKING, new Input.Text(line)).thenHold(100, Input.Key.ENTER, repeatDelay, 33);
        }
    }

    private String shownUntilControlD(Dialogue dialogue, int afterMillis) {
        keys.then(afterMillis, Input.Signal.END_OF_INPUT);
        StringWriter out = new StringWriter();
        LineMode mode = new LineMode(
                new StreamDevice(new StringReader(""), new PrintWriter(out), true),
                keys,
                Dialogues.BARE,
                DisplayMode.LINES);
        new GameLoop(dialogue, mode, new EffectRunner(Autosave.off())).run();
        return out.toString();
    }

    private Dialogue battle() throws Exception {
        return Dialogues.battle(folder, "human", "a4 right", "e1");
    }

    private Person playToTheLastShot() {
        return person.fire("a4", "a3", "b4", "b3", "c4", "c3");
    }

    @ParameterizedTest
    @ValueSource(ints = {250, 500, 660})
    void aHeldEnterStopsAtTheHandOver(int repeatDelay) {
        person.startWithDefaults().type("auto").holdEnterAfter("", repeatDelay);
        assertThat(shownUntilControlD(Dialogues.welcome(Dialogues.ENGLISH), THINKING))
                .containsOnlyOnce("take the keyboard")
                .doesNotContain("Player 2's fleet");
    }

    @Test
    void anEnterTappedTwiceSoonAfterwardsPassesTheHandOver() {
        person.startWithDefaults().type("auto", "");
        keys.then(600, Input.Key.ENTER).then(100, Input.Key.ENTER);
        assertThat(shownUntilControlD(Dialogues.welcome(Dialogues.ENGLISH), THINKING))
                .contains("Player 2's fleet");
    }

    @Test
    void aFreshEnterThenPassesTheHandOver() {
        person.startWithDefaults().type("auto").holdEnterAfter("", 500);
        person.takeTheKeyboard();
        assertThat(shownUntilControlD(Dialogues.welcome(Dialogues.ENGLISH), THINKING))
                .containsOnlyOnce("Player 2's fleet");
    }

    @ParameterizedTest
    @ValueSource(ints = {250, 500, 660})
    void aHeldEnterStopsAtTheLookAway(int repeatDelay) throws Exception {
        person.type("menu").holdEnterAfter("1", repeatDelay);
        assertThat(shownUntilControlD(battle(), THINKING))
                .containsOnlyOnce("look away")
                .doesNotContain("■");
    }

    @ParameterizedTest
    @ValueSource(ints = {250, 500, 660})
    void aHeldEnterLeavesTheEndingInSight(int repeatDelay) throws Exception {
        playToTheLastShot().holdEnterAfter("e1", repeatDelay);
        assertThat(shownUntilControlD(battle(), THINKING))
                .contains("Player 1 wins!")
                .containsOnlyOnce("Play again?");
    }

    @Test
    void controlDLeavesAReplayThatPlays() throws Exception {
        playToTheLastShot().fire("e1").type("replay", "play");
        assertThat(shownUntilControlD(battle(), 1000))
                .containsSubsequence("Move 2 of 7", "Fair winds!")
                .doesNotContain("Move 3", "Move 2 of 7: \n");
    }

    @Test
    void aReplayPlaysOnAfterControlZ() throws Exception {
        playToTheLastShot().fire("e1").type("replay", "play");
        keys.then(1000, Input.Signal.SUSPEND).then(10, Input.Signal.REDRAW);
        assertThat(shownUntilControlD(battle(), 10_000)).contains("Move 7 of 7");
    }

    @Test
    void enterPausesAReplay() throws Exception {
        playToTheLastShot().fire("e1").type("replay", "play");
        keys.then(1000, Input.Key.ENTER);
        assertThat(shownUntilControlD(battle(), 10_000)).contains("Move 2 of 7").doesNotContain("Move 3");
    }
}

package battleship.loop;

import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.flow.Transition;
import battleship.terminal.Interrupted;
import java.io.IOError;
import java.io.UncheckedIOException;
import java.util.Queue;

/**
 * The main loop. It waits for an event, lets the front end turn it into an answer, gives the answer to the dialogue,
 * performs the effects and shows the new scene.
 */
public final class GameLoop {
    private final FrontEnd frontEnd;

    /** The driver is replaced if the player starts hosting a game. */
    private Driver driver;

    public GameLoop(Driver driver, FrontEnd frontEnd) {
        this.driver = driver;
        this.frontEnd = frontEnd;
    }

    public GameLoop(Dialogue dialogue, FrontEnd frontEnd, EffectRunner runner) {
        this(new Driver.Local(dialogue, runner), frontEnd);
    }

    /** Returns when the dialogue is over, and throws {@link Interrupted} if Ctrl-C ended it. */
    public void run() {
        start();
        Event event = null;
        try {
            while (!driver.isOver()) {
                event = frontEnd.await();
                handle(event);
            }
        } catch (UncheckedIOException | IOError e) {
            // The terminal is gone, so no message can be shown, but the game must still be saved.
            driver.step(Dialogue::abandon);
            throw e;
        }
        frontEnd.finish();
        if (event == Event.Closed.INTERRUPTED) {
            throw new Interrupted();
        }
    }

    public void start() {
        driver.start();
        showScenes(false);
    }

    public void handle(Event event) {
        // A press must act on the final scene, so the effects that wait for an animation cannot wait any longer.
        if (event instanceof Event.Answered
                || (event instanceof Event.Pressed key && key.input().isPress())) {
            showScenes(true);
        }
        if (event instanceof Event.Answered answered) {
            driver.answer(answered.intent());
        } else if (event instanceof Event.Closed) {
            driver.runner().postponed().clear();
            driver.step(Dialogue::abandon);
        } else if (!(event instanceof Event.Woken)) {
            frontEnd.interpret(event).ifPresent(driver::answer);
        }
        showScenes(false);
    }

    /** Shows the new scenes, and performs each postponed effect at its time. */
    private void showScenes(boolean skipsAnimation) {
        Queue<Effect> postponed = driver.runner().postponed();
        while (!postponed.isEmpty()) {
            Effect.Timing timing = postponed.element().timing();
            if (timing != Effect.Timing.BEFORE_SCENE) {
                driver.show(frontEnd);
            }
            if (timing == Effect.Timing.AFTER_ANIMATION && !skipsAnimation && frontEnd.isAnimating()) {
                return;
            }
            performPostponed();
        }
        driver.show(frontEnd);
    }

    private void performPostponed() {
        Transition transition = driver.runner().performPostponed(work -> (done, total) -> reached(work, done, total));
        driver = driver.runner().hostDriver().orElse(driver);
        if (!transition.equals(Transition.NONE)) {
            driver.step(dialogue -> dialogue.receive(transition));
        }
    }

    private void reached(LongWork work, int done, int total) {
        if (driver.isDismissed()) {
            throw new Interrupted();
        }
        frontEnd.reached(work, done, total);
    }
}

package battleship.loop;

import battleship.flow.Dialogue;
import battleship.flow.intent.Intent;
import battleship.terminal.Interrupted;
import java.io.IOError;
import java.io.UncheckedIOException;

/** Runs one dialogue on one front end: an event, its step, the step's effects, and only then the scene. */
public final class GameLoop {
    private final Driver driver;
    private final FrontEnd frontEnd;

    public GameLoop(Driver driver, FrontEnd frontEnd) {
        this.driver = driver;
        this.frontEnd = frontEnd;
    }

    public GameLoop(Dialogue dialogue, FrontEnd frontEnd, EffectRunner runner) {
        this(new LocalDriver(dialogue, runner), frontEnd);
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
            // A terminal that is gone can be told nothing, but the game still gets its last try at saving.
            driver.step(Dialogue::abandon, frontEnd);
            throw e;
        }
        frontEnd.finish();
        if (event == Event.Closed.INTERRUPTED) {
            throw new Interrupted();
        }
    }

    public void start() {
        driver.start(frontEnd);
    }

    public void handle(Event event) {
        if (event instanceof Event.Woken) {
            driver.catchUp(frontEnd);
        } else if (event instanceof Event.Answered answered) {
            answer(answered.intent());
        } else if (event instanceof Event.Closed) {
            driver.step(Dialogue::abandon, frontEnd);
        } else {
            frontEnd.interpret(event).ifPresent(this::answer);
        }
    }

    private void answer(Intent intent) {
        driver.step(dialogue -> dialogue.answer(intent), frontEnd);
    }
}

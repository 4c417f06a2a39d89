package battleship.loop;

import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.terminal.Interrupted;
import java.io.IOError;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Runs one dialogue on one front end: an event, its step, the step's effects, and only then the scene. */
public final class GameLoop {
    private final Dialogue dialogue;
    private final FrontEnd frontEnd;
    private final EffectRunner runner;

    public GameLoop(Dialogue dialogue, FrontEnd frontEnd, EffectRunner runner) {
        this.dialogue = dialogue;
        this.frontEnd = frontEnd;
        this.runner = runner;
    }

    /** Returns when the dialogue is over, and throws {@link Interrupted} if Ctrl-C ended it. */
    public void run() {
        start();
        Event event = null;
        try {
            while (!dialogue.isOver()) {
                event = frontEnd.await();
                handle(event);
            }
        } catch (UncheckedIOException | IOError e) {
            // A terminal that is gone can be told nothing, but the game still gets its last try at saving.
            perform(dialogue.abandon());
            throw e;
        }
        frontEnd.finish();
        if (event == Event.Closed.INTERRUPTED) { throw new Interrupted(); }
    }

    public void start() { advance(dialogue.start()); }

    public void handle(Event event) {
        if (event instanceof Event.Received received) {
            advance(dialogue.receive(received.message()));
        } else if (event instanceof Event.Answered answered) {
            advance(dialogue.answer(answered.intent()));
        } else if (event instanceof Event.Closed) {
            advance(dialogue.abandon());
        } else {
            frontEnd.interpret(event).ifPresent(intent -> advance(dialogue.answer(intent)));
        }
    }

    private void advance(List<Effect> effects) {
        perform(effects);
        frontEnd.show(dialogue.nextScene());
    }

    private void perform(List<Effect> effects) {
        Deque<Effect> due = new ArrayDeque<>(effects);
        while (!due.isEmpty()) {
            Effect effect = due.remove();
            if (effect instanceof Effect.AskComputer) {
                // Each shot has a scene of its own, and the player's is out before the computer thinks.
                frontEnd.show(dialogue.nextScene());
            }
            runner.perform(effect, frontEnd).ifPresent(message -> due.addAll(dialogue.receive(message)));
        }
    }
}

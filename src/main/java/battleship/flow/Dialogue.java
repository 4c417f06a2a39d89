package battleship.flow;

import battleship.flow.hosting.HostName;
import battleship.flow.review.Replaying;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.flow.setup.ChoosingSize;
import battleship.flow.setup.Welcome;
import battleship.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The running state machine of one terminal. It does no I/O: each input gives the effects to perform. */
public final class Dialogue {
    private static final int MAX_REPEATED = 1000;

    private final Step first;
    private final List<Notice> untold = new ArrayList<>();
    /** Each answer empties it, so that nothing about a fleet can be repeated to the next player. */
    private final List<Notice> sinceLastAnswer = new ArrayList<>();

    private Phase phase;
    /** Null until it is needed, since some views take long to make. */
    private @Nullable View view;

    private int viewRevision;

    private Dialogue(Session session, Step first) {
        this.first = first;
        this.phase = new Farewell(session);
    }

    public static Dialogue welcome(Session session) {
        return new Dialogue(session, Step.to(new Welcome(session)));
    }

    /** Hosting asks no welcome question. */
    public static Dialogue host(Session session) {
        return new Dialogue(session, ChoosingSize.open(session));
    }

    public static Dialogue resume(Session session, GameRecord game) {
        return new Dialogue(session, session.resume(game));
    }

    public static Dialogue replay(Session session, GameRecord record) {
        return new Dialogue(session, Replaying.open(session.asCurrent(record), new Farewell(session)));
    }

    /** This dialogue, whose first scene also tells those warnings. */
    public Dialogue warnedOf(List<Notice> warnings) {
        return new Dialogue(phase.session(), first.after(warnings.toArray(Notice[]::new)));
    }

    public List<Effect> start() {
        return enter(first);
    }

    public Phase phase() {
        return phase;
    }

    /** Whether the next scene has something to tell. */
    public boolean hasNews() {
        return !untold.isEmpty();
    }

    public boolean isOver() {
        return phase instanceof Farewell;
    }

    /** Handles what means the same in every phase, and passes the rest on. */
    public List<Effect> answer(Intent intent) {
        if (intent == Command.REPEAT) {
            untold.add(new Notice.SaidAgain(List.copyOf(sinceLastAnswer)));
            return List.of();
        }
        sinceLastAnswer.clear();
        if (intent instanceof Intent.RenameThen both) {
            return Stream.concat(answer(both.rename()).stream(), answer(both.next()).stream())
                    .toList();
        } else if (intent == Command.QUIT) {
            return enter(phase.quit());
        } else if (intent instanceof Intent.QuitIfSure) {
            return enter(Confirming.quit(phase));
        } else if (intent == Command.HELP) {
            return enter(phase.stay(phase.help()));
        } else if (intent == Intent.Unparsed.TOO_LONG) {
            return enter(phase.stay(Message.problem("lineTooLong")));
        } else if (intent == Intent.Unparsed.NOT_TEXT) {
            return enter(phase.stay(Message.problem("lineNotText")));
        } else if (BoardQuery.answers(intent)) {
            return enter(phase.stay(BoardQuery.answer(intent, view())));
        } else if (intent == Command.BOARD) {
            return enter(showBoard());
        } else if (HostName.answers(intent, phase)) {
            return enter(HostName.answer(intent, phase));
        }
        return enter(phase.on(intent));
    }

    public List<Effect> receive(Transition transition) {
        return enter(transition.stepFrom(phase));
    }

    /** Ends the dialogue with no question asked, because its input is gone. */
    public List<Effect> abandon() {
        return enter(Farewell.leave(phase));
    }

    /** Each notice is told in one scene only. */
    public Scene nextScene() {
        Scene scene = new Scene(
                phase.session().settings(),
                phase.offeredPrompt(),
                view(),
                viewRevision,
                List.copyOf(untold),
                null,
                null);
        untold.clear();
        return scene;
    }

    /** Draws the board again, and closes any dialog that covers it. */
    private Step showBoard() {
        if (!(view() instanceof View.WithBoards)) {
            return phase.stay(Message.problem("noBoard"));
        }
        redraw();
        return phase.prompt().question().isDialog() ? phase.on(Command.BACK) : Step.to(phase);
    }

    private void redraw() {
        view = null;
        viewRevision++;
    }

    private View view() {
        if (view == null) {
            view = phase.view();
        }
        return view;
    }

    /** No phase has to think of saving: a step that changes the game or a choice is followed by its save. */
    @SuppressWarnings("ReferenceEquality") // Phases and records are immutable, so the same object means no change.
    private List<Effect> enter(Step step) {
        CurrentGame before = phase.playing();
        CurrentGame after = step.next().playing();
        Map<String, String> choices =
                step.next().session().settings().choicesSince(phase.session().settings());
        if (step.next() != phase) {
            redraw();
        }
        phase = step.next();
        untold.addAll(step.notices());
        sinceLastAnswer.addAll(step.notices());
        // The other terminal can send notices without end, so only the latest are kept for repeating.
        sinceLastAnswer
                .subList(0, Math.max(0, sinceLastAnswer.size() - MAX_REPEATED))
                .clear();
        List<Effect> effects = new ArrayList<>(step.effects());
        if (after != null && (before == null || before.record() != after.record())) {
            effects.add(0, new Effect(Effect.Timing.AT_ONCE, services -> services.save(after.record())));
        }
        if (!choices.isEmpty()) {
            effects.add(new Effect(Effect.Timing.AT_ONCE, services -> services.remember(choices)));
        }
        return effects;
    }
}

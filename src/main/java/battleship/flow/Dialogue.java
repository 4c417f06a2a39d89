package battleship.flow;

import battleship.flow.review.Replaying;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.flow.setup.ChoosingSize;
import battleship.flow.setup.Welcome;
import battleship.game.Player;
import battleship.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state machine of one terminal. It holds the current {@link Phase}, gives it each answer, and moves to the phase
 * that the resulting {@link Step} names. It does no I/O: it returns {@link Effect}s for the loop to perform.
 */
public final class Dialogue {
    private static final int MAX_REPEATED = 1000;

    private final Step firstStep;
    private final List<Notice> unshownNotices = new ArrayList<>();
    /** What {@code repeat} says. Each answer clears it, so the next player cannot hear about a secret fleet. */
    private final List<Notice> repeatable = new ArrayList<>();

    private Phase phase;
    /** The current phase's view, or null until a scene needs it. Some views are slow to compute. */
    private @Nullable View view;

    private int viewRevision;

    private Dialogue(Session session, Step firstStep) {
        this.firstStep = firstStep;
        // This phase only holds the session until start() takes the first step.
        this.phase = new Farewell(session);
    }

    public static Dialogue welcome(Session session) {
        return new Dialogue(session, Step.to(new Welcome(session)));
    }

    /** A hosted game skips the welcome screen. */
    public static Dialogue host(Session session) {
        return new Dialogue(session, ChoosingSize.open(session));
    }

    public static Dialogue resume(Session session, GameRecord game) {
        return new Dialogue(session, session.resume(game));
    }

    public static Dialogue replay(Session session, GameRecord record) {
        return new Dialogue(session, Replaying.open(session.asCurrent(record), new Farewell(session)));
    }

    /** A copy of this dialogue whose first scene also shows these warnings. */
    public Dialogue warnedOf(List<Notice> warnings) {
        return new Dialogue(phase.session(), firstStep.tellingFirst(warnings.toArray(Notice[]::new)));
    }

    public List<Effect> start() {
        return take(firstStep);
    }

    public Phase phase() {
        return phase;
    }

    /** Whether the next scene will have any notice. */
    public boolean hasNews() {
        return !unshownNotices.isEmpty();
    }

    public boolean isOver() {
        return phase instanceof Farewell;
    }

    /** Takes one answer from the player. */
    public List<Effect> answer(Intent intent) {
        if (intent == Command.REPEAT) {
            unshownNotices.add(new Notice.SaidAgain(List.copyOf(repeatable)));
            return List.of();
        }
        repeatable.clear();
        if (intent instanceof Intent.RenameThen both) {
            return Stream.concat(answer(both.rename()).stream(), answer(both.next()).stream())
                    .toList();
        }
        return take(stepFor(intent));
    }

    /** Handles the answers that mean the same in every phase, and leaves the others to the current phase. */
    private Step stepFor(Intent intent) {
        if (intent == Command.QUIT) {
            return phase.quit();
        } else if (intent instanceof Intent.QuitIfSure) {
            return Confirming.quit(phase);
        } else if (intent == Command.HELP) {
            return phase.stay(phase.help());
        } else if (intent == Intent.Unparsed.TOO_LONG) {
            return phase.stay(Message.problem("lineTooLong"));
        } else if (intent == Intent.Unparsed.NOT_TEXT) {
            return phase.stay(Message.problem("lineNotText"));
        } else if (intent instanceof Intent.Look || intent == Command.LOOK || intent == Command.STATUS) {
            return phase.stay(BoardQuery.answer(intent, view()));
        } else if (intent == Command.BOARD) {
            return showBoard();
        } else if (intent == Command.NAME && hostMayGiveName()) {
            return phase.stay(Message.problem("nameMissing"));
        } else if (intent instanceof Intent.Name name && hostMayGiveName()) {
            return renameHost(name.text());
        }
        return phase.on(intent);
    }

    /** A host may have skipped the welcome screen, and so can give a name with a command until the first shot. */
    private boolean hostMayGiveName() {
        return phase.offeredPrompt().commands().contains(Command.NAME);
    }

    private Step renameHost(String name) {
        GameRecord named = Objects.requireNonNull(phase.playing()).record().with(Session.HOST, Player.human(name));
        return phase.afterOtherSide(named).tellingFirst(Message.news("named", Seat.of(named.players(), Session.HOST)));
    }

    public List<Effect> receive(Transition transition) {
        return take(transition.stepFrom(phase));
    }

    /** Ends the dialogue without asking anything, because no more input will come. */
    public List<Effect> abandon() {
        return take(Farewell.leave(phase));
    }

    /** What to show now. Each notice appears in only one scene. */
    public Scene nextScene() {
        Scene scene = new Scene(
                phase.session().settings(),
                phase.offeredPrompt(),
                view(),
                viewRevision,
                List.copyOf(unshownNotices),
                null,
                null);
        unshownNotices.clear();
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

    /** Moves to the step's phase. A changed game or setting is saved here, so no phase has to remember to do it. */
    @SuppressWarnings("ReferenceEquality") // Phases and records are immutable, so the same object means no change.
    private List<Effect> take(Step step) {
        CurrentGame before = phase.playing();
        CurrentGame after = step.next().playing();
        Map<String, String> choices =
                step.next().session().settings().choicesSince(phase.session().settings());
        if (step.next() != phase) {
            redraw();
        }
        phase = step.next();
        unshownNotices.addAll(step.notices());
        repeatable.addAll(step.notices());
        // The other terminal can send notices without end, so only the latest are kept for repeating.
        repeatable.subList(0, Math.max(0, repeatable.size() - MAX_REPEATED)).clear();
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

package battleship.hosting;

import battleship.flow.CurrentGame;
import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.Transition;
import battleship.flow.hosting.GuestWelcome;
import battleship.flow.hosting.JointSteps;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.flow.settings.Language;
import battleship.flow.setup.Welcome;
import battleship.game.Side;
import battleship.loop.EffectRunner;
import battleship.record.GameRecord;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The host's dialogue and the guest's, which outlives its connections, kept on one record. It is not thread-safe. */
final class BothDialogues {
    private final Map<Side, Dialogue> dialogues = new EnumMap<>(Side.class);
    private final Function<Side, Optional<EffectRunner>> runners;
    private final Consumer<GameRecord> onRecord;
    private Optional<Language> guestsLanguage = Optional.empty();
    private @Nullable GameRecord latest;

    /** A side has a runner while it is connected. A guest's move is saved when it reaches the host's dialogue. */
    BothDialogues(Dialogue host, Function<Side, Optional<EffectRunner>> runners, Consumer<GameRecord> onRecord) {
        this.runners = runners;
        this.onRecord = onRecord;
        dialogues.put(Session.HOST, host);
        welcomeGuest(Language.EN);
    }

    boolean hasHadGame() {
        return latest != null;
    }

    /** Readies the guest's dialogue for a new connection, which may have told its language. */
    void greetGuest(Optional<Language> language) {
        Session session = phase(Session.GUEST).session();
        if (phase(Session.GUEST) instanceof Welcome
                && session.games() == 0
                && session.settings().remembered().isEmpty()) {
            // Nothing is decided yet, so the welcome can follow this connection's language and the present rules.
            Language hosts = phase(Session.HOST).session().settings().language();
            welcomeGuest(language.orElse(hosts));
        } else if (phase(Session.GUEST).playing() != null) {
            tell(Session.GUEST, Message.RESUMED);
        }
        guestsLanguage = language;
        updateGuestsWelcome();
    }

    /** Takes one side's step, and hands the other side any move that it made. */
    // Records are immutable, so the same object means no change.
    @SuppressWarnings({"ReferenceEquality", "ReturnValueIgnored"})
    void apply(Side side, Function<Dialogue, List<Effect>> input) {
        CurrentGame before = phase(side).playing();
        EffectRunner runner = runners.apply(side).orElse(null);
        if (runner == null) {
            // A guest who is away follows the game, and has no file to keep.
            input.apply(dialogue(side));
        } else {
            runner.step(dialogue(side), input);
        }
        CurrentGame after = phase(side).playing();
        if (after == null || after.record() == latest || (before != null && before.record() == after.record())) {
            return;
        }
        boolean shared = jointSteps().shareGame();
        if (shared || side == Session.HOST) {
            latest = after.record();
            onRecord.accept(latest);
        }
        if (shared) {
            apply(side.other(), dialogue -> dialogue.receive(Transition.otherSideMoved(after.record())));
        }
    }

    void takeAgreedSteps(JointSteps before) {
        for (Map<Side, Step> due = jointSteps().due();
                !due.isEmpty();
                due = jointSteps().due()) {
            due.forEach((side, step) -> apply(side, dialogue -> dialogue.receive(step)));
        }
        updateGuestsWelcome();
        for (Side side : Side.values()) {
            jointSteps().newsOf(side, before).forEach(notice -> tell(side.other(), notice));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Phases are immutable, so the same object means no change.
    private void updateGuestsWelcome() {
        String hostName = phase(Session.HOST)
                .session()
                .settings()
                .players()
                .get(Session.HOST)
                .name();
        Phase updated = new GuestWelcome(hostName, guestsLanguage).update(phase(Session.GUEST));
        if (updated != phase(Session.GUEST)) {
            dialogue(Session.GUEST).receive(Step.to(updated));
        }
    }

    private void welcomeGuest(Language language) {
        Session host = phase(Session.HOST).session();
        Dialogue guest = Dialogue.welcome(
                Session.ofGuest(language, host, latest == null ? host.settings().players() : latest.players()));
        guest.start();
        dialogues.put(Session.GUEST, guest);
    }

    void tell(Side side, Notice notice) {
        dialogue(side).receive(Transition.telling(notice));
    }

    /** The guest's settings name both players, also before and between games. */
    Seat seatOf(Side side) {
        return Seat.of(phase(Session.GUEST).session().settings().players(), side);
    }

    JointSteps jointSteps() {
        return new JointSteps(phase(Session.HOST), phase(Session.GUEST));
    }

    Phase phase(Side side) {
        return dialogue(side).phase();
    }

    Dialogue dialogue(Side side) {
        return Objects.requireNonNull(dialogues.get(side));
    }
}

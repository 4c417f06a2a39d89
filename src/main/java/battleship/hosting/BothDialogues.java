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

/**
 * The host's dialogue and the guest's, which share one game record. The guest's dialogue is kept when the guest
 * disconnects, so that they can come back. This class is not thread-safe.
 */
final class BothDialogues {
    private final Map<Side, Dialogue> dialogues = new EnumMap<>(Side.class);
    private final Function<Side, Optional<EffectRunner>> runners;
    private final Consumer<GameRecord> onRecord;
    private Optional<Language> guestsLanguage = Optional.empty();
    private @Nullable GameRecord latest;

    /** A side has a runner only while it is connected. A guest's move is saved when the host's dialogue receives it. */
    BothDialogues(Dialogue host, Function<Side, Optional<EffectRunner>> runners, Consumer<GameRecord> onRecord) {
        this.runners = runners;
        this.onRecord = onRecord;
        dialogues.put(Session.HOST, host);
        welcomeGuest(Language.EN);
    }

    boolean hasHadGame() {
        return latest != null;
    }

    /** Prepares the guest's dialogue for a new connection, with the language of that connection if it sent one. */
    void greetGuest(Optional<Language> language) {
        Session session = phase(Session.GUEST).session();
        if (phase(Session.GUEST) instanceof Welcome
                && session.games() == 0
                && session.settings().remembered().isEmpty()) {
            // The guest has chosen nothing yet, so their welcome is rebuilt with this language and the current rules.
            Language hosts = phase(Session.HOST).session().settings().language();
            welcomeGuest(language.orElse(hosts));
        } else if (phase(Session.GUEST).playing() != null) {
            tell(Session.GUEST, Message.RESUMED);
        }
        guestsLanguage = language;
        updateGuestsWelcome();
    }

    /** Takes one side's step, and hands the other side any move that it made. */
    // Records are immutable, so comparing references is enough to tell whether the game changed.
    @SuppressWarnings({"ReferenceEquality", "ReturnValueIgnored"})
    void apply(Side side, Function<Dialogue, List<Effect>> input) {
        CurrentGame before = phase(side).playing();
        EffectRunner runner = runners.apply(side).orElse(null);
        if (runner == null) {
            // A disconnected guest's dialogue still follows the game. Its effects are dropped, as it saves nothing.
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

    /** The names come from the guest's settings, which hold both of them even when no game is under way. */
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

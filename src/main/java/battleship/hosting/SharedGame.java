package battleship.hosting;

import battleship.flow.CurrentGame;
import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.flow.Message;
import battleship.flow.Session;
import battleship.flow.phase.Confirming;
import battleship.flow.phase.Farewell;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.phase.remote.JointSteps;
import battleship.flow.phase.setup.Welcome;
import battleship.flow.scene.Invitation;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.Seat;
import battleship.flow.settings.Language;
import battleship.game.Side;
import battleship.loop.EffectRunner;
import battleship.record.GameRecord;
import battleship.record.store.Autosave;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The host's dialogue and the guest's, which outlives its connections. A step by either is taken under one lock,
 * together with its save and the other side's response, so both always hold the same record. Nothing is drawn under
 * the lock, so neither terminal can stall the other.
 */
final class SharedGame {

    /** Fair, so that a side that floods answers delays the other by one step at most. */
    private final ReentrantLock lock = new ReentrantLock(true);

    private final Map<Side, Dialogue> dialogues = new EnumMap<>(Side.class);
    private final Map<Side, SideDriver> drivers = new EnumMap<>(Side.class);
    private final EffectRunner hostRunner;
    private final Invitation invitation;
    private @Nullable GameRecord latest;
    private boolean stopped;

    /** The runner keeps the host's files. A guest's move is saved when it reaches the host's dialogue. */
    SharedGame(Dialogue host, EffectRunner hostRunner, Invitation invitation) {
        this.hostRunner = hostRunner;
        this.invitation = invitation;
        dialogues.put(Session.HOST, host);
        welcomeGuest(Language.EN);
    }

    /** To be called by the thread of the loop. The listener is told when another thread has given the driver a scene. */
    SideDriver seatHost(Runnable listener) {
        SideDriver driver = new SideDriver(this, Session.HOST, hostRunner, listener);
        whileLocked(() -> drivers.put(Session.HOST, driver));
        return driver;
    }

    /** Gives the guest's seat to a new connection, which takes it over from any earlier one. */
    SideDriver seatGuest(Optional<Language> language, Runnable listener) {
        SideDriver driver = new SideDriver(this, Session.GUEST, new EffectRunner(Autosave.off()), listener);
        whileLocked(() -> {
            boolean takesOver = dismissGuest(Notice.News.SEAT_TAKEN_OVER);
            Session session = phase(Session.GUEST).session();
            if (phase(Session.GUEST) instanceof Welcome
                    && session.games() == 0
                    && session.settings().remembered().isEmpty()) {
                // Nothing is decided yet, so the welcome can follow this connection's language and the present rules.
                Language hosts = phase(Session.HOST).session().settings().language();
                welcomeGuest(language.orElse(hosts));
            } else if (phase(Session.GUEST).playing() != null) {
                tell(Session.GUEST, Notice.News.RESUMED);
            }
            drivers.put(Session.GUEST, driver);
            if (stopped) {
                stop();
            } else {
                publish(Session.GUEST, false);
                tellHostThatGuest(takesOver ? Notice.OtherPlayer.Act.RECONNECTED : Notice.OtherPlayer.Act.CONNECTED);
            }
        });
        return driver;
    }

    /** Frees the guest's seat, if this driver still holds it. */
    void unseatGuest(SideDriver driver) {
        whileLocked(() -> {
            if (drivers.get(Session.GUEST) == driver) {
                guestLeaves();
            }
        });
    }

    /** Says goodbye to the guest, and to any that comes later. */
    void stop() {
        whileLocked(() -> {
            stopped = true;
            dismissGuest(new Notice.OtherPlayer(seatOf(Session.HOST), Notice.OtherPlayer.Act.STOPPED_HOSTING));
        });
    }

    /** Takes one side's step and all that follows from it. */
    void step(Side actor, SideDriver driver, Function<Dialogue, List<Effect>> input) {
        whileLocked(() -> {
            if (drivers.get(actor) != driver) {
                return;
            }
            JointSteps before = jointSteps();
            apply(actor, input);
            if (dialogue(Session.GUEST).isOver()) {
                // The guest comes back to the same question, but not to the menu that led out.
                Phase left = before.guest() instanceof Confirming
                        ? before.guest()
                        : before.guest().beneathMenu();
                dialogue(Session.GUEST).receive(Step.to(left));
                guestLeaves();
            } else if (dialogue(Session.HOST).isOver()) {
                stop();
                Objects.requireNonNull(drivers.remove(Session.HOST))
                        .end(dialogue(Session.HOST).nextScene());
            } else {
                takeAgreedSteps(before);
                publish(actor, false);
                publishIfChanged(actor.other(), before.phase(actor.other()));
            }
        });
    }

    private void takeAgreedSteps(JointSteps before) {
        for (Map<Side, Step> due = jointSteps().due();
                !due.isEmpty();
                due = jointSteps().due()) {
            due.forEach((side, step) -> apply(side, dialogue -> dialogue.receive(step)));
        }
        for (Side side : Side.values()) {
            jointSteps().newsOf(side, before).forEach(notice -> tell(side.other(), notice));
        }
    }

    /** Takes one side's step, and hands the other side any move that it made. */
    // Records are immutable, so the same object means no change.
    @SuppressWarnings({"ReferenceEquality", "ReturnValueIgnored"})
    private void apply(Side side, Function<Dialogue, List<Effect>> input) {
        CurrentGame before = phase(side).playing();
        SideDriver driver = drivers.get(side);
        if (driver == null) {
            // A guest who is away follows the game, and has no file to keep.
            input.apply(dialogue(side));
        } else {
            driver.runner().step(dialogue(side), input);
        }
        CurrentGame after = phase(side).playing();
        if (after == null || after.record() == latest || (before != null && before.record() == after.record())) {
            return;
        }
        if (jointSteps().shareGame()) {
            latest = after.record();
            apply(side.other(), dialogue -> dialogue.receive(Message.otherSideMoved(after.record())));
        } else if (side == Session.HOST) {
            latest = after.record();
        }
    }

    /** A ship placed on the other side changes nothing here, and must not cause so much as a repaint. */
    private void publishIfChanged(Side side, Phase before) {
        if (dialogue(side).hasNews() || !phase(side).prompt().equals(before.prompt())) {
            publish(side, isWaiting(before) && !isWaiting(phase(side)));
        }
    }

    private static boolean isWaiting(Phase phase) {
        return phase.beneathMenu().prompt().question().isWaiting();
    }

    private void publish(Side side, boolean calling) {
        Scene scene = dialogue(side).nextScene();
        boolean inviting = side == Session.HOST && latest != null && !drivers.containsKey(Session.GUEST);
        SideDriver driver = drivers.get(side);
        if (driver != null) {
            driver.add(inviting ? scene.inviting(invitation) : scene, calling);
        }
    }

    private void guestLeaves() {
        dismissGuest(Notice.News.COME_BACK);
        tellHostThatGuest(Notice.OtherPlayer.Act.DISCONNECTED);
    }

    /** Ends the guest's connection, if there is one, and leaves the dialogue where it stands. */
    private boolean dismissGuest(Notice why) {
        SideDriver driver = drivers.remove(Session.GUEST);
        if (driver != null) {
            Farewell farewell = new Farewell(phase(Session.GUEST).session());
            driver.end(
                    new Scene(farewell.session().settings(), farewell.prompt(), farewell.view(), List.of(why), null));
        }
        return driver != null;
    }

    private void tellHostThatGuest(Notice.OtherPlayer.Act act) {
        tell(Session.HOST, new Notice.OtherPlayer(seatOf(Session.GUEST), act));
        publish(Session.HOST, false);
    }

    private void tell(Side side, Notice notice) {
        dialogue(side).receive(Message.telling(notice));
    }

    private void welcomeGuest(Language language) {
        Session host = phase(Session.HOST).session();
        Dialogue guest = Dialogue.welcome(
                Session.ofGuest(language, host, latest == null ? host.settings().players() : latest.players()));
        guest.start();
        dialogues.put(Session.GUEST, guest);
    }

    /** The guest's settings name both players, also before and between games. */
    private Seat seatOf(Side side) {
        return Seat.of(phase(Session.GUEST).session().settings().players(), side);
    }

    private JointSteps jointSteps() {
        return new JointSteps(phase(Session.HOST), phase(Session.GUEST));
    }

    private Phase phase(Side side) {
        return dialogue(side).phase();
    }

    private Dialogue dialogue(Side side) {
        return Objects.requireNonNull(dialogues.get(side));
    }

    private void whileLocked(Runnable work) {
        lock.lock();
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }
}

package battleship.hosting;

import battleship.flow.Command;
import battleship.flow.Confirming;
import battleship.flow.CurrentGame;
import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.flow.Farewell;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.battle.GameOver;
import battleship.flow.hosting.JointSteps;
import battleship.flow.scene.Invitation;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.OtherSide;
import battleship.flow.scene.Scene;
import battleship.flow.settings.Language;
import battleship.game.Side;
import battleship.hosting.ssh.Link;
import battleship.loop.EffectRunner;
import battleship.record.Autosave;
import battleship.record.GameRecord;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Who is seated at {@link BothDialogues}, and what each is shown. A step by either is taken under one lock, together
 * with its save and the other side's response. Nothing is drawn under the lock, so neither terminal can stall the other.
 */
final class SharedGame {

    /** Fair, so that a side that floods answers delays the other by one step at most. */
    private final ReentrantLock lock = new ReentrantLock(true);

    private final BothDialogues both;
    private final Map<Side, SideDriver> drivers = new EnumMap<>(Side.class);
    private final EffectRunner hostRunner;
    private final Terms terms;
    private final LongSupplier clock;
    private final Presence presence = new Presence();

    private boolean stopped;

    /**
     * @param options those that hosting the game again takes
     * @param onRecord told of each change of the game, under the lock
     */
    record Terms(Invitation invitation, List<String> options, Consumer<GameRecord> onRecord) {}

    /** The clock counts milliseconds. The runner keeps the host's files. */
    SharedGame(Dialogue host, EffectRunner hostRunner, Terms terms, LongSupplier clock) {
        this.hostRunner = hostRunner;
        this.terms = terms;
        this.clock = clock;
        both = new BothDialogues(
                host, side -> Optional.ofNullable(drivers.get(side)).map(SideDriver::runner), terms.onRecord());
    }

    LongSupplier clock() {
        return clock;
    }

    /** To be called by the thread of the loop. The listener is told when another thread has given the driver a scene. */
    SideDriver seatHost(Runnable listener) {
        SideDriver driver = new SideDriver(this, Session.HOST, hostRunner, Link.DIRECT, listener);
        whileLocked(() -> drivers.put(Session.HOST, driver));
        return driver;
    }

    /** Gives the guest's seat to a new connection, which takes it over from any earlier one. */
    SideDriver seatGuest(Optional<Language> language, Link link, Runnable listener) {
        SideDriver driver = new SideDriver(this, Session.GUEST, new EffectRunner(Autosave.off()), link, listener);
        whileLocked(() -> {
            boolean takesOver = dismissGuest(List.of(Message.news("seatTakenOver")));
            both.greetGuest(language);
            drivers.put(Session.GUEST, driver);
            presence.guestIs(Presence.Guest.PRESENT);

            if (stopped) {
                stop();
            } else {

                if (link.hasTerminal() && both.phase(Session.GUEST).playing() == null) {
                    both.tell(Session.GUEST, Message.news("howToLeave"));
                }
                publish(Session.GUEST, false);
                tellHost(Message.aside(
                        takesOver ? "otherPlayer.RECONNECTED" : "otherPlayer.CONNECTED", both.seatOf(Session.GUEST)));
            }
        });
        return driver;
    }

    /** Frees the guest's seat, if this driver still holds it. */
    void unseatGuest(SideDriver driver) {
        whileLocked(() -> {
            if (drivers.get(Session.GUEST) == driver) {
                guestLeaves(false);
            }
        });
    }

    /** To be called when the guest's link may have fallen silent, or come back. */
    void checkLink() {
        whileLocked(() -> {
            SideDriver driver = drivers.get(Session.GUEST);
            boolean wasAway = presence.guest() == Presence.Guest.AWAY;
            if (driver == null || driver.link().isAway() == wasAway) {
                return;
            }
            presence.guestIs(wasAway ? Presence.Guest.PRESENT : Presence.Guest.AWAY);
            tellHost(Message.aside(wasAway ? "otherPlayer.BACK" : "otherPlayer.AWAY", both.seatOf(Session.GUEST)));
            if (wasAway) {
                both.tell(Session.GUEST, Message.aside("otherPlayer.BACK_IN_TOUCH", both.seatOf(Session.HOST)));
                publish(Session.GUEST, false);
            }
        });
    }

    /** Says goodbye to the guest, and to any that comes later. */
    void stop() {
        whileLocked(() -> stop(both.phase(Session.HOST).playing(), false));
    }

    private void stop(@Nullable CurrentGame left, boolean declined) {
        stopped = true;
        if (drivers.containsKey(Session.GUEST)) {
            boolean saved = left != null
                    && left.record().canGoOn()
                    && hostRunner.saveOnLeaving(left.record()).isPresent();
            Notice why = Message.aside(
                    declined ? "otherPlayer.DECLINED" : "otherPlayer.STOPPED_HOSTING", both.seatOf(Session.HOST));
            dismissGuest(saved ? List.of(why, Message.news("savedByHost")) : List.of(why));
        }
    }

    void answer(Side actor, SideDriver driver, Intent intent) {
        whileLocked(() -> {
            if (drivers.get(actor) != driver) {
                return;
            }
            if (intent instanceof Intent.Say || intent == Command.SAY) {
                say(actor, intent instanceof Intent.Say say ? say.text() : "");
            } else if (driver.lateAnswers().isLate(intent)) {
                both.tell(actor, Message.problem("questionChanged"));
                publish(actor, false);
            } else {
                // To leave between the games of a match only pauses it.
                boolean atOffer = both.phase(actor) instanceof GameOver over
                        && !over.current().record().awaitsNextGame();
                take(actor, dialogue -> dialogue.answer(intent), atOffer);
            }
        });
    }

    private void say(Side speaker, String text) {
        Notice said = presence.say(both.seatOf(speaker), text, clock.getAsLong());
        for (Side side : said instanceof Notice.Said ? List.of(Side.values()) : List.of(speaker)) {
            both.tell(side, said);
            publish(side, false);
        }
    }

    void step(Side actor, SideDriver driver, Function<Dialogue, List<Effect>> input) {
        whileLocked(() -> {
            if (drivers.get(actor) == driver) {
                take(actor, input, false);
            }
        });
    }

    /** Takes one side's step and all that follows from it. To leave at the offer of another game is to decline it. */
    private void take(Side actor, Function<Dialogue, List<Effect>> input, boolean answersOffer) {
        JointSteps before = both.jointSteps();
        both.apply(actor, input);
        if (both.dialogue(Session.GUEST).isOver()) {
            // The guest comes back to the same question, but not to the menu that led out.
            Phase left = before.guest() instanceof Confirming
                    ? before.guest()
                    : before.guest().beneathMenu();
            both.dialogue(Session.GUEST).receive(Step.to(left));
            guestLeaves(answersOffer);
        } else if (both.dialogue(Session.HOST).isOver()) {
            stop(before.host().playing(), answersOffer);
            Scene last = both.dialogue(Session.HOST).nextScene();
            Objects.requireNonNull(drivers.remove(Session.HOST))
                    .end(last.telling(last.notices().stream().map(this::withOptions)));
        } else {
            both.takeAgreedSteps(before);
            publish(actor, false);
            publishIfChanged(actor.other(), before.phase(actor.other()));
        }
    }

    private Notice withOptions(Notice notice) {
        return notice instanceof Notice.SavedForLater saved
                ? new Notice.SavedForLater(saved.file(), true, terms.options())
                : notice;
    }

    /** A ship placed on the other side changes nothing here, and must not cause so much as a repaint. */
    private void publishIfChanged(Side side, Phase before) {
        SideDriver driver = drivers.get(side);
        if (driver != null
                && before.prompt().question().isDialog()
                && !both.phase(side).prompt().question().isDialog()) {
            driver.lateAnswers().dialogClosed();
        }
        if (both.dialogue(side).hasNews()
                || !both.phase(side).prompt().equals(before.prompt())
                || (driver != null && !Objects.equals(driver.otherSide(), otherSideOf(side)))) {
            publish(side, isWaiting(before) && !isWaiting(both.phase(side)));
        }
    }

    private @Nullable OtherSide otherSideOf(Side side) {
        return presence.of(both.seatOf(side.other()), both.jointSteps());
    }

    private static boolean isWaiting(Phase phase) {
        return phase.beneathMenu().prompt().question().isWaiting();
    }

    private void publish(Side side, boolean calling) {
        Scene scene = both.dialogue(side).nextScene().with(otherSideOf(side));
        boolean inviting = side == Session.HOST && both.hasHadGame() && !drivers.containsKey(Session.GUEST);
        SideDriver driver = drivers.get(side);
        if (driver != null) {
            driver.add(inviting ? scene.inviting(terms.invitation()) : scene, calling);
        }
    }

    private void guestLeaves(boolean declined) {
        dismissGuest(List.of(Message.news("comeBack")));
        presence.guestIs(declined ? Presence.Guest.DECLINED : Presence.Guest.ABSENT);
        tellHost(Message.aside(
                declined ? "otherPlayer.DECLINED" : "otherPlayer.DISCONNECTED", both.seatOf(Session.GUEST)));
    }

    /** Ends the guest's connection, if there is one, and leaves the dialogue where it stands. */
    private boolean dismissGuest(List<Notice> why) {
        SideDriver driver = drivers.remove(Session.GUEST);
        if (driver != null) {
            Farewell farewell = new Farewell(both.phase(Session.GUEST).session());
            driver.end(new Scene(farewell.session().settings(), farewell.prompt(), farewell.view(), why));
        }
        return driver != null;
    }

    private void tellHost(Message aboutGuest) {
        both.tell(Session.HOST, aboutGuest);
        publish(Session.HOST, false);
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

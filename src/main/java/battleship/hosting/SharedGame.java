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
 * Connects each player's loop to {@link BothDialogues}, and sends each of them the scenes to show. One lock covers a
 * step, its saving and the other side's response. Nothing is drawn under the lock, so a slow terminal cannot block the
 * other player.
 */
final class SharedGame {

    /** The lock is fair, so a player who floods the game with answers delays the other by one step at most. */
    private final ReentrantLock lock = new ReentrantLock(true);

    private final BothDialogues dialogues;
    private final Map<Side, SideDriver> drivers = new EnumMap<>(Side.class);
    private final EffectRunner hostRunner;
    private final Terms terms;
    private final LongSupplier clock;
    private final Presence presence = new Presence();

    private boolean stopped;

    /**
     * The details of hosting that stay the same throughout.
     *
     * @param options the command-line options needed to host this game again
     * @param onRecord called under the lock after each change of the game
     */
    record Terms(Invitation invitation, List<String> options, Consumer<GameRecord> onRecord) {}

    /** The clock counts milliseconds. The host's runner saves the game. */
    SharedGame(Dialogue host, EffectRunner hostRunner, Terms terms, LongSupplier clock) {
        this.hostRunner = hostRunner;
        this.terms = terms;
        this.clock = clock;
        dialogues = new BothDialogues(
                host, side -> Optional.ofNullable(drivers.get(side)).map(SideDriver::runner), terms.onRecord());
    }

    LongSupplier clock() {
        return clock;
    }

    /** Call this on the loop's thread. The listener is called when another thread has queued a scene for the host. */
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
            dialogues.greetGuest(language);
            drivers.put(Session.GUEST, driver);
            presence.guestIs(Presence.Guest.PRESENT);

            if (stopped) {
                stop();
            } else {

                if (link.hasTerminal() && dialogues.phase(Session.GUEST).playing() == null) {
                    dialogues.tell(Session.GUEST, Message.news("howToLeave"));
                }
                publish(Session.GUEST);
                tell(
                        Session.HOST,
                        Message.aside(
                                takesOver ? "otherPlayer.RECONNECTED" : "otherPlayer.CONNECTED",
                                dialogues.seatOf(Session.GUEST)));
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

    /** Call this when the guest's connection may have gone silent, or come back. */
    void checkLink() {
        whileLocked(() -> {
            SideDriver driver = drivers.get(Session.GUEST);
            boolean wasAway = presence.guest() == Presence.Guest.AWAY;
            if (driver == null || driver.link().isAway() == wasAway) {
                return;
            }
            presence.guestIs(wasAway ? Presence.Guest.PRESENT : Presence.Guest.AWAY);
            tell(
                    Session.HOST,
                    Message.aside(wasAway ? "otherPlayer.BACK" : "otherPlayer.AWAY", dialogues.seatOf(Session.GUEST)));
            if (wasAway) {
                tell(Session.GUEST, Message.aside("otherPlayer.BACK_IN_TOUCH", dialogues.seatOf(Session.HOST)));
            }
        });
    }

    /** Says goodbye to the guest, and to any guest who connects later. */
    void stop() {
        whileLocked(() -> stop(dialogues.phase(Session.HOST).playing(), false));
    }

    private void stop(@Nullable CurrentGame left, boolean declined) {
        stopped = true;
        if (drivers.containsKey(Session.GUEST)) {
            boolean saved = left != null
                    && left.record().canGoOn()
                    && hostRunner.saveOnLeaving(left.record()).isPresent();
            Notice why = Message.aside(
                    declined ? "otherPlayer.DECLINED" : "otherPlayer.STOPPED_HOSTING", dialogues.seatOf(Session.HOST));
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
                tell(actor, Message.problem("questionChanged"));
            } else {
                // Leaving when another game is offered declines it, but leaving during a match only pauses the match.
                boolean leavingDeclines = dialogues.phase(actor) instanceof GameOver over
                        && !over.current().record().awaitsNextGame();
                take(actor, dialogue -> dialogue.answer(intent), leavingDeclines);
            }
        });
    }

    private void say(Side speaker, String text) {
        Notice said = presence.say(dialogues.seatOf(speaker), text, clock.getAsLong());
        for (Side side : said instanceof Notice.Said ? List.of(Side.values()) : List.of(speaker)) {
            tell(side, said);
        }
    }

    void step(Side actor, SideDriver driver, Function<Dialogue, List<Effect>> input) {
        whileLocked(() -> {
            if (drivers.get(actor) == driver) {
                take(actor, input, false);
            }
        });
    }

    /** Takes one side's step, and all the steps that follow from it. */
    private void take(Side actor, Function<Dialogue, List<Effect>> input, boolean leavingDeclines) {
        JointSteps before = dialogues.jointSteps();
        dialogues.apply(actor, input);
        if (dialogues.dialogue(Session.GUEST).isOver()) {
            // A guest who reconnects returns to the same question, with the menu closed.
            Phase left = before.guest() instanceof Confirming
                    ? before.guest()
                    : before.guest().beneathMenu();
            dialogues.dialogue(Session.GUEST).receive(Step.to(left));
            guestLeaves(leavingDeclines);
        } else if (dialogues.dialogue(Session.HOST).isOver()) {
            stop(before.host().playing(), leavingDeclines);
            Scene last = dialogues.dialogue(Session.HOST).nextScene();
            Objects.requireNonNull(drivers.remove(Session.HOST))
                    .end(last.telling(last.notices().stream().map(this::withOptions)));
        } else {
            dialogues.takeAgreedSteps(before);
            publish(actor);
            publishIfChanged(actor.other(), before.phase(actor.other()));
        }
    }

    private Notice withOptions(Notice notice) {
        return notice instanceof Notice.SavedForLater saved
                ? new Notice.SavedForLater(saved.file(), true, terms.options())
                : notice;
    }

    /** Sends a scene only if this side would see a change. A repaint could reveal that the other side placed a ship. */
    private void publishIfChanged(Side side, Phase before) {
        SideDriver driver = drivers.get(side);
        if (driver != null
                && before.prompt().question().isDialog()
                && !dialogues.phase(side).prompt().question().isDialog()) {
            driver.lateAnswers().dialogClosed();
        }
        if (dialogues.dialogue(side).hasNews()
                || !dialogues.phase(side).prompt().equals(before.prompt())
                || (driver != null && !Objects.equals(driver.otherSide(), otherSideOf(side)))) {
            publish(side, isWaiting(before) && !isWaiting(dialogues.phase(side)));
        }
    }

    private @Nullable OtherSide otherSideOf(Side side) {
        return presence.of(dialogues.seatOf(side.other()), dialogues.jointSteps());
    }

    private static boolean isWaiting(Phase phase) {
        return phase.beneathMenu().prompt().question().isWaiting();
    }

    private void publish(Side side) {
        publish(side, false);
    }

    /** Queues the next scene for one side. */
    private void publish(Side side, boolean ringsBell) {
        Scene scene = dialogues.dialogue(side).nextScene().with(otherSideOf(side));
        boolean inviting = side == Session.HOST && dialogues.hasHadGame() && !drivers.containsKey(Session.GUEST);
        SideDriver driver = drivers.get(side);
        if (driver != null) {
            driver.add(inviting ? scene.inviting(terms.invitation()) : scene, ringsBell);
        }
    }

    private void guestLeaves(boolean declined) {
        dismissGuest(List.of(Message.news("comeBack")));
        presence.guestIs(declined ? Presence.Guest.DECLINED : Presence.Guest.ABSENT);
        tell(
                Session.HOST,
                Message.aside(
                        declined ? "otherPlayer.DECLINED" : "otherPlayer.DISCONNECTED",
                        dialogues.seatOf(Session.GUEST)));
    }

    /** Ends the guest's connection and keeps their dialogue. Returns whether a guest was connected. */
    private boolean dismissGuest(List<Notice> why) {
        SideDriver driver = drivers.remove(Session.GUEST);
        if (driver != null) {
            Farewell farewell = new Farewell(dialogues.phase(Session.GUEST).session());
            driver.end(new Scene(farewell.session().settings(), farewell.prompt(), farewell.view(), why));
        }
        return driver != null;
    }

    private void tell(Side side, Notice notice) {
        dialogues.tell(side, notice);
        publish(side);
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

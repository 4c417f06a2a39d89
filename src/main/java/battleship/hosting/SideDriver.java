package battleship.hosting;

import battleship.flow.Command;
import battleship.flow.Dialogue;
import battleship.flow.Effect;
import battleship.flow.Intent;
import battleship.flow.Session;
import battleship.flow.scene.OtherSide;
import battleship.flow.scene.Scene;
import battleship.game.Side;
import battleship.hosting.ssh.Link;
import battleship.loop.Driver;
import battleship.loop.EffectRunner;
import battleship.loop.FrontEnd;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One player's access to the {@link SharedGame}, with a queue of the scenes that their loop has yet to show. */
final class SideDriver implements Driver {
    /** If a terminal stops reading, the oldest scenes beyond this number are dropped. */
    private static final int MAX_SCENES = 32;

    private final SharedGame game;
    private final Side side;
    private final EffectRunner runner;
    private final Runnable listener;
    private final Link link;
    private final LateAnswers lateAnswers;

    /** The loop's own thread. It need not be woken for a scene that it queued itself. */
    private final Thread loop = Thread.currentThread();

    private final Queue<Scene> unshown = new ArrayBlockingQueue<>(MAX_SCENES);
    private final AtomicBoolean bellDue = new AtomicBoolean();
    private @Nullable OtherSide otherSide;
    private boolean ended;

    SideDriver(SharedGame game, Side side, EffectRunner runner, Link link, Runnable listener) {
        this.game = game;
        this.side = side;
        this.runner = runner;
        this.listener = listener;
        this.link = link;
        this.lateAnswers = new LateAnswers(game.clock());
    }

    Link link() {
        return link;
    }

    LateAnswers lateAnswers() {
        return lateAnswers;
    }

    /** What the latest scene said of the other player. */
    synchronized @Nullable OtherSide otherSide() {
        return otherSide;
    }

    @Override
    public EffectRunner runner() {
        return runner;
    }

    /** The guest's dialogue is already running when the guest connects, so only the host's is started. */
    @Override
    public void start() {
        if (side == Session.HOST) {
            step(Dialogue::start);
        }
    }

    @Override
    public void step(Function<Dialogue, List<Effect>> input) {
        game.step(side, this, input);
    }

    @Override
    public void answer(Intent intent) {
        game.answer(side, this, intent);
    }

    @Override
    public void show(FrontEnd frontEnd) {
        for (Scene scene = unshown.poll(); scene != null; scene = unshown.poll()) {
            frontEnd.show(scene);
        }
        lateAnswers.shown(link);
        if (bellDue.getAndSet(false)) {
            frontEnd.ring();
        }
    }

    @Override
    public synchronized boolean isOver() {
        return ended && unshown.isEmpty();
    }

    @SuppressWarnings("ReferenceEquality")
    synchronized void add(Scene scene, boolean ringsBell) {
        while (!unshown.offer(scene)) {
            unshown.poll();
        }
        otherSide = scene.other();
        bellDue.compareAndSet(false, ringsBell);
        if (Thread.currentThread() != loop) {
            listener.run();
        }
    }

    synchronized void end(Scene farewell) {
        ended = true;
        add(farewell, false);
    }

    @Override
    public synchronized boolean isDismissed() {
        return ended;
    }

    /**
     * Detects an answer to a dialog that the other player's move has just closed. Such an answer must not be applied to the
     * question that replaced the dialog.
     */
    static final class LateAnswers {
        /** How long a player needs to notice that the question has changed. */
        static final long REACTION_MILLIS = 1500;

        private final LongSupplier clock;
        private boolean newQuestionUnsent;
        private long lateUntil = Long.MIN_VALUE;

        LateAnswers(LongSupplier clock) {
            this.clock = clock;
        }

        synchronized void dialogClosed() {
            newQuestionUnsent = true;
            lateUntil = Long.MAX_VALUE;
        }

        /** Call this after showing a scene. The reaction time starts only when the scene has reached the player. */
        void shown(Link link) {
            if (takeUnsent()) {
                link.afterRoundTrip(this::arrived);
            }
        }

        private synchronized boolean takeUnsent() {
            boolean was = newQuestionUnsent;
            newQuestionUnsent = false;
            return was;
        }

        private synchronized void arrived() {
            lateUntil = Math.min(lateUntil, clock.getAsLong() + REACTION_MILLIS);
        }

        /** Only the first answer after the change can be late, and only if a dialog would have accepted it. */
        synchronized boolean isLate(Intent intent) {
            boolean late = clock.getAsLong() < lateUntil;
            lateUntil = Long.MIN_VALUE;
            return late
                    && (intent == Command.YES
                            || intent == Command.NO
                            || intent.leaves()
                            || intent instanceof Intent.Numeral);
        }
    }
}

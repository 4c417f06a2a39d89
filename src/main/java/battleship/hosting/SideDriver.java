package battleship.hosting;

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
import org.jspecify.annotations.Nullable;

/** One terminal's access to the {@link SharedGame}, with the scenes that its loop has yet to show. */
final class SideDriver implements Driver {
    /** A terminal that has stopped reading skips the older scenes. */
    private static final int MAX_SCENES = 32;

    private final SharedGame game;
    private final Side side;
    private final EffectRunner runner;
    private final Runnable listener;
    private final Link link;
    private final LateAnswers lateAnswers;

    /** It takes the scenes of its own steps without being woken. */
    private final Thread loop = Thread.currentThread();

    private final Queue<Scene> unshown = new ArrayBlockingQueue<>(MAX_SCENES);
    private final AtomicBoolean called = new AtomicBoolean();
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

    /** A guest finds the dialogue under way, and its first scene waiting. */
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
        if (called.getAndSet(false)) {
            frontEnd.ring();
        }
    }

    @Override
    public synchronized boolean isOver() {
        return ended && unshown.isEmpty();
    }

    @SuppressWarnings("ReferenceEquality")
    synchronized void add(Scene scene, boolean calling) {
        while (!unshown.offer(scene)) {
            unshown.poll();
        }
        otherSide = scene.other();
        called.compareAndSet(false, calling);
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
}

package battleship.hosting.ssh;

import battleship.hosting.Guest;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A timer whose delayed tasks run only when a test takes and runs them. */
final class ManualTimer extends ScheduledThreadPoolExecutor {
    private final Map<Duration, BlockingQueue<Runnable>> tasksByDelay = new ConcurrentHashMap<>();

    ManualTimer() {
        super(1);
    }

    /** Waits for a task to be scheduled with that delay. */
    Runnable take(Duration delay) throws InterruptedException {
        Runnable task = tasksAfter(delay).poll(Guest.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        return Objects.requireNonNull(task, "Nothing was put off by " + delay);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return schedule(Executors.callable(task), delay, unit);
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        tasksAfter(Duration.of(delay, unit.toChronoUnit())).add(new FutureTask<>(task));
        return super.schedule(task, 1, TimeUnit.DAYS);
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long first, long delay, TimeUnit unit) {
        tasksAfter(Duration.of(delay, unit.toChronoUnit())).add(task);
        return super.schedule(task, 1, TimeUnit.DAYS);
    }

    private BlockingQueue<Runnable> tasksAfter(Duration delay) {
        return tasksByDelay.computeIfAbsent(delay, unused -> new LinkedBlockingQueue<>());
    }
}

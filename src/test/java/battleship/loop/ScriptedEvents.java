package battleship.loop;

import battleship.terminal.Input;
import java.util.ArrayDeque;
import java.util.Deque;

/** Inputs at set times on a clock that never sleeps: waiting for one moves the clock on to it. */
public final class ScriptedEvents implements EventSource {
    /** Long enough for the guard to let the last input through. */
    private static final int SETTLING_MILLIS = 250;

    private record Timed(Input input, long millis) {}

    private final Deque<Timed> script = new ArrayDeque<>();
    private long now;
    private long end;
    private long lastInputAt;
    private boolean over;
    private long latestDeadline;

    /** Adds an input that long after the previous one. */
    public ScriptedEvents then(long millis, Input input) {
        lastInputAt = Math.max(now, lastInputAt + millis);
        script.add(new Timed(input, lastInputAt));
        end = lastInputAt + SETTLING_MILLIS;
        return this;
    }

    /** One press, the keyboard's delay, and then repeats for a second. */
    public ScriptedEvents thenHold(long millis, Input key, int delay, int interval) {
        then(millis, key).then(delay, key);
        for (int held = 0; held < 1000; held += interval) {
            then(interval, key);
        }
        return this;
    }

    /** Makes the script end that long after its last input. */
    public ScriptedEvents endingAfter(long millis) {
        end = lastInputAt + millis;
        return this;
    }

    /** Whether the latest wait ran into the end of the script. */
    public boolean isOver() {
        return over;
    }

    public long latestDeadline() {
        return latestDeadline;
    }

    @Override
    public Event next(long deadline) {
        Timed next = script.peek();
        latestDeadline = deadline;
        over = next == null && deadline > end;
        if (next != null && next.millis() <= Math.max(now, deadline)) {
            now = Math.max(now, script.remove().millis());
            return EventQueue.eventOf(next.input(), next.millis());
        }
        now = Math.max(now, over ? end : deadline);
        return new Event.Tick(now);
    }

    @Override
    public long now() {
        return now;
    }

    @Override
    public boolean isIdle() {
        return script.isEmpty() || script.peek().millis() > now;
    }

    @Override
    public boolean isInterrupted() {
        return script.stream().anyMatch(next -> next.input() == Input.Signal.INTERRUPT && next.millis() <= now);
    }
}

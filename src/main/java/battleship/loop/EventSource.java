package battleship.loop;

/** A queue of events, and the clock that gives them their times. */
public interface EventSource {
    long NEVER = Long.MAX_VALUE;

    long now();

    /** Waits for the next event. Returns an {@link Event.Tick} if the deadline comes first. */
    Event next(long deadline);

    /** Whether no event is waiting. */
    boolean isIdle();

    /** Whether Ctrl-C was pressed. It takes effect at once, ahead of earlier keys and during long work. */
    boolean isInterrupted();
}

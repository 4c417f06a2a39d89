package battleship.loop;

/** Events in the order of their coming, and the clock that times them. */
public interface EventSource {
    long NEVER = Long.MAX_VALUE;

    long now();

    /** Sleeps until the next event; a {@link Event.Tick} if the deadline comes first. */
    Event next(long deadline);

    /** Whether nothing waits to be taken. */
    boolean isIdle();

    /** Whether Ctrl-C was pressed, which waits neither for the keys before it nor for long work. */
    boolean isInterrupted();
}

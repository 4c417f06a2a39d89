package battleship.hosting.ssh;

/** The way to a player's terminal. Unless a method says otherwise, it is as short and sure as the host's own. */
public interface Link {
    Link DIRECT = new Link() {};

    /** Whether {@code ssh} has taken the guest's terminal, and with it Ctrl-C. False after {@code ssh -T}. */
    default boolean hasTerminal() {
        return false;
    }

    /** Whether nothing has come for a while, not even the sign of life that was asked for. */
    default boolean isAway() {
        return false;
    }

    /** Tells the listener, on any thread, once all that was sent so far has arrived. */
    default void afterRoundTrip(Runnable listener) {
        listener.run();
    }
}

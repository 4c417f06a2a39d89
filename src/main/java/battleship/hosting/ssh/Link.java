package battleship.hosting.ssh;

/** The connection to a player's terminal. The default methods describe the host's own, which has no delay. */
public interface Link {
    Link DIRECT = new Link() {};

    /** Whether {@code ssh} has taken the guest's terminal, and with it Ctrl-C. False after {@code ssh -T}. */
    default boolean hasTerminal() {
        return false;
    }

    /** Whether nothing has arrived for a while, not even the reply to a keep-alive request. */
    default boolean isAway() {
        return false;
    }

    /** Calls the listener, on any thread, once everything sent so far has arrived. */
    default void afterRoundTrip(Runnable listener) {
        listener.run();
    }
}

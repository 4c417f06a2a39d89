package battleship.terminal;

/** A terminal as the full screen draws on it. Writing to one that is gone throws {@code UncheckedIOException}. */
public interface Display {
    int columns();

    int rows();

    /**
     * Enters raw mode, hides the cursor, turns on paste, mouse and focus reports, and opens or empties the private page. Call it
     * again, and draw everything again, after each {@code Input.Signal.REDRAW} and after {@link #suspend}.
     */
    void take(boolean mouse);

    void write(String text);

    /** Says whether the page shows something that must not reach the scrollback. */
    void setSecret(boolean secret);

    /** Whether the pointer is reported while it moves, and not only when it clicks. */
    default boolean hasHover() {
        return true;
    }

    /** Whether a status request may be sent, whose answer then comes as an input. */
    default boolean takesStatusRequests() {
        return true;
    }

    /** Gives the terminal back, stops as Ctrl-Z stops any program, and returns once the shell continues it. */
    void suspend();

    /** Leaves the terminal as it was found. */
    void release();
}

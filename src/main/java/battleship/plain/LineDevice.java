package battleship.plain;

import battleship.terminal.Input;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Where line mode prints and reads. */
public interface LineDevice {
    /** The outcome of reading one line. */
    sealed interface Result {
        record Line(String text) implements Result {}

        enum None implements Result {
            TOO_LONG,
            /** The line has bytes that do not decode. */
            NOT_TEXT,
            ENDED,
            /**
             * Another event interrupted the read. The prompt is erased, and the half-typed text is kept for the next
             * read.
             */
            WOKEN
        }
    }

    int columns();

    int rows();

    void print(List<String> lines);

    /** Shows a temporary line, such as a progress bar. A device that cannot erase shows nothing. */
    default void printTemporary(String line) {}

    /**
     * Reads one line. A terminal takes its keys from the supplier, handles {@code REDRAW} and {@code SUSPEND} itself,
     * and throws {@code Interrupted} at {@code INTERRUPT}. A pipe reads its stream instead.
     */
    Result read(String prompt, List<String> completions, Supplier<Input> keys);

    /**
     * Called before a new prompt. Lines that a pipe has already sent and that pass the test wait for a later prompt.
     */
    default void holdBack(Predicate<String> test) {}

    /** Whether a person sits at the other end, and not a script. */
    boolean isAttended();

    boolean canErase();

    /** Starts a page that shows a fleet, and that {@link #wipe} will erase. */
    default void openSecretPage() {}

    /** Removes every trace of the secret pages, as far as the device allows. */
    void wipe();

    default void clear() {}

    /** Handles a Ctrl-Z that is pressed outside {@link #read}. */
    default void suspend() {}
}

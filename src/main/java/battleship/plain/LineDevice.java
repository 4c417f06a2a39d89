package battleship.plain;

import battleship.terminal.Input;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Where line mode prints and reads. */
public interface LineDevice {
    /** What reading a prompt gave. */
    sealed interface Result {
        record Line(String text) implements Result {}

        enum None implements Result {
            TOO_LONG,
            /** The line has bytes that do not decode. */
            NOT_TEXT,
            ENDED,
            /** The keys gave {@code WAKE}. The prompt is erased, and the half-typed text waits for the next read. */
            WOKEN
        }
    }

    int columns();

    /** How many rows are in sight at once. */
    int rows();

    void print(List<String> lines);

    /** Shows a line that the next one replaces, on a device that can do that. */
    default void printFleeting(String line) {}

    /**
     * Reads one line. An attended device takes its keys from the supplier, deals with {@code REDRAW} and {@code SUSPEND}
     * by itself, and throws {@code Interrupted} at {@code INTERRUPT}. A pipe is read directly.
     */
    Result read(String prompt, List<String> completions, Supplier<Input> keys);

    /** Before a new prompt: the lines typed ahead of it that pass the test wait for a later one. Only a pipe has any. */
    default void holdBack(Predicate<String> test) {}

    /** Whether a person sits at the other end, and not a script. */
    boolean isAttended();

    boolean canErase();

    /** Starts a page that {@link #wipe} will take away. */
    default void openSecretPage() {}

    /** Removes every trace of the secret pages, as far as the device allows. */
    void wipe();

    default void clear() {}

    /** Ctrl-Z outside {@link #read}, on a device that has job control. */
    default void suspend() {}
}

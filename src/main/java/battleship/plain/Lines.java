package battleship.plain;

import battleship.flow.Scene;
import java.util.List;

/** Where line mode prints and reads. */
interface Lines {
    /** What reading a prompt gave. */
    sealed interface Input {
        record Line(String text) implements Input {}

        enum None implements Input {
            TOO_LONG,
            ENDED
        }
    }

    int columns();

    /** How many rows a secret page may take. */
    int rows();

    void print(List<String> lines);

    Input read(String prompt, Scene scene);

    /** Whether a person sits at the other end, in front of a screen that can be erased. */
    boolean isTerminal();

    /** Starts a page that {@link #wipe} will take away. */
    void openSecretPage();

    /** Removes every trace of the secret pages, as far as the device allows. */
    void wipe();

    void clear();

    /** Forgets whatever was typed ahead. */
    void dropPendingInput();

    /** Waits a moment, and tells whether a key cut the wait short. */
    boolean keyPressedWithin(int millis);
}

package battleship.plain.io;

import battleship.flow.scene.Scene;
import java.util.List;

/** Where line mode prints and reads. */
public interface LineDevice {
    /** What reading a prompt gave. */
    sealed interface Result {
        record Line(String text) implements Result {}

        enum None implements Result {
            TOO_LONG,
            ENDED
        }
    }

    int columns();

    /** How many rows are in sight at once. */
    int rows();

    void print(List<String> lines);

    /** Shows a line that the next one replaces, on a device that can do that. */
    void printFleeting(String line);

    Result read(String prompt, Scene scene);

    /** Whether a person sits at the other end, and not a script. */
    boolean isAttended();

    boolean canErase();

    /** Starts a page that {@link #wipe} will take away. */
    void openSecretPage();

    /** Removes every trace of the secret pages, as far as the device allows. */
    void wipe();

    void clear();

    /** Waits a moment, throws away what a person has typed so far, and tells whether there was anything. */
    boolean dropKeys(int millis);
}

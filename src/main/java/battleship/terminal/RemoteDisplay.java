package battleship.terminal;

import java.io.Writer;
import java.util.Map;

/**
 * A guest's terminal, which their SSH client keeps in raw mode. The guest chooses its type, so the type is only
 * compared with known names and is never passed to a process.
 */
public final class RemoteDisplay extends Display {
    public RemoteDisplay(String type, Writer out, int columns, int rows) {
        super(type, Map.of(), out, new WindowSize(columns, rows));
    }

    /** Records the new size. The caller must then post {@code Input.Signal.REDRAW}. */
    public void resize(int columns, int rows) {
        resized(new WindowSize(columns, rows));
    }

    /** Adds the carriage returns that a local terminal's driver would add. */
    @Override
    public void write(String text) {
        super.write(text.replace("\n", "\r\n"));
    }
}

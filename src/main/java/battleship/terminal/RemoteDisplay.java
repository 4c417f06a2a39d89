package battleship.terminal;

import java.io.Writer;
import java.util.Map;

/**
 * A terminal at the other end of a connection, which the client keeps in raw mode. Its type is only compared with known
 * names, and no process is started for it.
 */
public final class RemoteDisplay extends Display {
    public RemoteDisplay(String type, Writer out, int columns, int rows) {
        super(type, Map.of(), out, new WindowSize(columns, rows));
    }

    /** The caller then sends {@code Input.Signal.REDRAW} after the keys. */
    public void resize(int columns, int rows) {
        resized(new WindowSize(columns, rows));
    }

    /** No terminal driver stands in between to add the carriage returns. */
    @Override
    public void write(String text) {
        super.write(text.replace("\n", "\r\n"));
    }
}

package battleship.plain.io;

import battleship.flow.scene.Scene;
import battleship.terminal.Console;
import battleship.terminal.Interrupted;
import battleship.text.TextLayout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** A terminal, where secret pages can be taken away without a trace. */
public final class TerminalDevice implements LineDevice {
    private static final int QUIET_MILLIS = 60;

    /** The line editor turns these on at a prompt, and a signal gives it no time to turn them off. */
    private static final String EDITOR_MODES_OFF = "\033[?2004l\033[?1l\033>";

    private static final String ERASE_LINE = "\r\033[K";

    private final Console console;
    private volatile String secretPage = "";
    private volatile boolean secret;
    private boolean fleeting;
    private int rowsUsed;
    private @Nullable LineEditor editor;

    public TerminalDevice(Console console) {
        this.console = console;
        // Keys typed between two prompts wait unseen, or a place could be echoed after its page was wiped.
        Attributes quiet = console.terminal().getAttributes();
        quiet.setLocalFlag(Attributes.LocalFlag.ECHO, false);
        quiet.setLocalFlag(Attributes.LocalFlag.ICANON, false);
        console.terminal().setAttributes(quiet);
        console.setModes("", EDITOR_MODES_OFF);
        console.terminal().handle(Terminal.Signal.TSTP, signal -> suspend());
        // Between prompts JLine would leave Ctrl-C to the system, which kills without running the shutdown hooks.
        console.terminal().handle(Terminal.Signal.INT, signal -> System.exit(Interrupted.EXIT_STATUS));
    }

    @Override
    public int columns() {
        return console.columns();
    }

    @Override
    public int rows() {
        return console.rows();
    }

    @Override
    public void print(List<String> lines) {
        StringBuilder text = new StringBuilder(fleeting ? ERASE_LINE : "");
        fleeting = false;
        for (String line : lines) {
            text.append(line).append('\n');
        }
        if (secret) {
            secretPage = text.toString();
            countRows(lines);
        }
        console.write(text.toString());
    }

    private void countRows(List<String> lines) {
        int columns = columns();
        for (String line : lines) {
            rowsUsed += 1 + AttributedString.fromAnsi(line).columnLength() / columns;
        }
        if (rowsUsed >= rows()) {
            console.noteSpill();
        }
    }

    @Override
    public synchronized void printFleeting(String line) {
        fleeting = true;
        console.write(ERASE_LINE + TextLayout.fit(line, columns() - 1));
    }

    @Override
    public Result read(String prompt, Scene scene) {
        if (editor == null) {
            editor = new LineEditor(console.terminal(), console::noteSpill);
        }
        return editor.read(prompt, scene, rows() - rowsUsed);
    }

    @Override
    public boolean isAttended() {
        return true;
    }

    @Override
    public boolean canErase() {
        return true;
    }

    @Override
    public void openSecretPage() {
        secret = true;
        secretPage = "";
        rowsUsed = 0;
        console.openPrivatePage();
    }

    /** Ctrl-Z must not leave a fleet above the shell's prompt. */
    private void suspend() {
        Attributes editing = console.terminal().getAttributes();
        console.suspend();
        console.terminal().setAttributes(editing);
        console.setModes("", EDITOR_MODES_OFF);
        if (secret) {
            console.openPrivatePage();
            console.write(secretPage);
        }
        console.terminal().raise(Terminal.Signal.CONT);
    }

    @Override
    public void wipe() {
        secret = false;
        secretPage = "";
        // Only a new editor forgets everything: history, kill ring and undo.
        editor = null;
        console.closePrivatePage();
    }

    @Override
    public void clear() {
        console.clear();
    }

    @Override
    public boolean dropKeys(int millis) {
        Terminal terminal = console.terminal();
        Attributes cooked = terminal.enterRawMode();
        try {
            boolean pressed = false;
            for (int key = terminal.reader().read(millis);
                    key >= 0;
                    key = terminal.reader().read(QUIET_MILLIS)) {
                pressed = true;
            }
            return pressed;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            terminal.setAttributes(cooked);
        }
    }
}

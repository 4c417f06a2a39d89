package battleship.plain;

import battleship.flow.Scene;
import battleship.terminal.Console;
import battleship.terminal.Interrupted;
import battleship.text.Answers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** A terminal, where secret pages can be taken away without a trace. */
final class TerminalLines implements Lines {
    private static final int QUIET_MILLIS = 60;
    private static final int CTRL_C = 3;

    private final Console console;
    private final StringBuffer secretPage = new StringBuffer();
    private volatile boolean secret;
    private boolean watchingSuspension;
    private int rowsUsed;
    private @Nullable Editor editor;

    TerminalLines(Console console) {
        this.console = console;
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
        String text = lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
        if (secret) {
            secretPage.append(text);
            use(lines.size());
        }
        console.write(text);
    }

    @Override
    public Input read(String prompt, Scene scene) {
        if (editor == null) {
            editor = new Editor(console.terminal());
        }
        int rowsBefore = rows();
        Input input = editor.read(prompt, scene);
        if (secret) {
            int typed = input instanceof Input.Line line ? line.text().length() : Answers.MAX_LINE;
            use(1 + (prompt.length() + typed) / columns() + (rows() < rowsBefore ? rowsBefore : 0));
        }
        return input;
    }

    private void use(int rows) {
        rowsUsed += rows;
        if (rowsUsed >= rows()) {
            console.noteSpill();
        }
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public void openSecretPage() {
        if (!watchingSuspension) {
            watchingSuspension = true;
            console.terminal().handle(Terminal.Signal.TSTP, signal -> suspend());
        }
        secret = true;
        secretPage.setLength(0);
        rowsUsed = 0;
        console.openPrivatePage();
    }

    /** Ctrl-Z must not leave a fleet above the shell's prompt. */
    private void suspend() {
        Attributes editing = console.terminal().getAttributes();
        console.suspend();
        console.terminal().setAttributes(editing);
        if (secret) {
            console.openPrivatePage();
            console.write(secretPage.toString());
        }
        console.terminal().raise(Terminal.Signal.CONT);
    }

    @Override
    public void wipe() {
        secret = false;
        secretPage.setLength(0);
        // Only a new editor forgets everything: history, kill ring and undo.
        editor = null;
        console.closePrivatePage();
    }

    @Override
    public void clear() {
        console.clear();
    }

    @Override
    public void dropPendingInput() {
        keyPressedWithin(QUIET_MILLIS);
    }

    @Override
    public boolean keyPressedWithin(int millis) {
        Terminal terminal = console.terminal();
        Attributes cooked = terminal.enterRawMode();
        try {
            boolean pressed = false;
            for (int key = terminal.reader().read(millis);
                    key >= 0;
                    key = terminal.reader().read(QUIET_MILLIS)) {
                if (key == CTRL_C) {
                    throw new Interrupted();
                }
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

package battleship.plain;

import battleship.terminal.Display;
import battleship.terminal.Input;
import battleship.terminal.Interrupted;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** A device for real terminals, where lines can be edited and secret pages can be erased. */
public final class TerminalDevice implements LineDevice {
    private static final String ERASE_LINE = "\r\033[K";

    private static final String ERASE_FROM_TOP = "\033[H\033[J";

    private final Display display;
    private final List<String> secretLines = new ArrayList<>();
    private boolean secret;
    private boolean temporaryLineShown;
    private int rowsUsed;
    private @Nullable LineEditor editor;

    /** Takes over the keyboard at once, or a key typed between two prompts could be echoed on the wrong page. */
    public TerminalDevice(Display display) {
        this.display = display;
        display.takeForLines();
    }

    @Override
    public int columns() {
        return display.columns();
    }

    @Override
    public int rows() {
        return display.rows();
    }

    @Override
    public void print(List<String> lines) {
        StringBuilder text = new StringBuilder(temporaryLineShown ? ERASE_LINE : "");
        temporaryLineShown = false;
        for (String line : lines) {
            text.append(line).append('\n');
            countRows(line);
        }
        if (secret) {
            secretLines.addAll(lines);
        }
        display.write(text.toString());
    }

    private void countRows(String line) {
        if (secret) {
            rowsUsed += 1 + AttributedString.fromAnsi(line).columnLength() / columns();
            noteRowsBelow(0);
        }
    }

    /** Tells the display if a secret page is about to scroll. After Enter, the cursor needs one more row. */
    private void noteRowsBelow(int count) {
        if (secret && rowsUsed + count >= rows()) {
            display.noteScroll();
        }
    }

    @Override
    public void printTemporary(String line) {
        temporaryLineShown = true;
        display.write(ERASE_LINE
                + AttributedString.fromAnsi(line)
                        .columnSubSequence(0, columns() - 1)
                        .toAnsi());
    }

    @Override
    public Result read(String prompt, List<String> completions, Supplier<Input> keys) {
        if (editor == null) {
            editor = new LineEditor(display, this::noteRowsBelow);
        }
        print(List.of());
        while (true) {
            try {
                Result result = editor.read(prompt, completions, keys);
                countRows(result instanceof Result.Line line ? prompt + line.text() : prompt);
                return result;
            } catch (LineEditor.Signalled e) {
                switch (e.signal) {
                    case INTERRUPT -> throw new Interrupted();
                    case SUSPEND -> suspend();
                    case REDRAW -> display.takeForLines();
                    case STATUS_REPORT -> {
                        // This is the terminal's late reply to a query of the full screen, which a guest has just left.
                    }
                    case CONTROL_D, END_OF_INPUT -> {
                        return Result.None.ENDED;
                    }
                    case WAKE -> {
                        return Result.None.WOKEN;
                    }
                }
            }
        }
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
        secretLines.clear();
        rowsUsed = 0;
        display.setSecret(true);
        display.openPrivatePage();
    }

    /** A fleet must not stay visible in the shell, so its page is closed, and printed again when the game resumes. */
    @Override
    public void suspend() {
        display.suspend();
        display.takeForLines();
        if (secret) {
            List<String> page = List.copyOf(secretLines);
            openSecretPage();
            print(page);
        }
    }

    @Override
    public void wipe() {
        secret = false;
        secretLines.clear();
        // The editor is replaced, because that is the only way to clear its history, kill ring, undo list and text.
        editor = null;
        display.closePrivatePage();
        display.setSecret(false);
    }

    /**
     * Scrolls the lines above the cursor into the scrollback, because xterm destroys the lines that it clears. A secret
     * page has just been emptied when this is called, so no fleet is among them.
     */
    @Override
    public void clear() {
        display.write("\n".repeat(rows() - 1) + ERASE_FROM_TOP);
    }
}

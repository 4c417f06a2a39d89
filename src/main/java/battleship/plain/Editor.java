package battleship.plain;

import battleship.flow.Scene;
import battleship.terminal.Interrupted;
import battleship.text.Answers;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** JLine's line editor, with completion of the words that work now and a limit on what it holds. */
final class Editor extends LineReaderImpl {
    /** Room for the longest salvo. The editor redraws at each character, so that more would take too long. */
    private static final int MAX_LENGTH = 4096;

    private static final int SILENCE_MILLIS = 200;

    private @Nullable Scene scene;
    private boolean overflowed;

    Editor(Terminal terminal) {
        super(terminal, "battleship", null);
        // Quotes and backslashes mean nothing here, and must not ask for a second line.
        setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(null));
        setCompleter(this::offer);
        option(LineReader.Option.DISABLE_EVENT_EXPANSION, true);
        option(LineReader.Option.CASE_INSENSITIVE, true);
        option(LineReader.Option.INSERT_TAB, false);
    }

    Lines.Input read(String prompt, Scene current) {
        scene = current;
        overflowed = false;
        try {
            // JLine reads a percent sign in a prompt as a directive.
            String line = readLine(prompt.replace("%", "%%"));
            return overflowed ? Lines.Input.None.TOO_LONG : new Lines.Input.Line(line);
        } catch (EndOfFileException e) {
            return Lines.Input.None.ENDED;
        } catch (UserInterruptException e) {
            throw new Interrupted();
        }
    }

    private void offer(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        if (scene != null) {
            Answers.completions(scene).forEach(word -> candidates.add(new Candidate(word)));
        }
    }

    @Override
    protected boolean selfInsert() {
        if (getBuffer().length() < MAX_LENGTH) {
            return super.selfInsert();
        }
        int skipped = 0;
        while (skipped != '\r' && skipped != '\n' && peekCharacter(SILENCE_MILLIS) >= 0) {
            skipped = readCharacter();
        }
        return refuseLine();
    }

    /** A paste becomes part of one line: its line ends answer nothing. */
    @Override
    public boolean beginPaste() {
        StringBuilder pasted = new StringBuilder();
        int matched = 0;
        while (matched < BRACKETED_PASTE_END.length() && peekCharacter(SILENCE_MILLIS * 5) >= 0) {
            int character = readCharacter();
            matched = character == BRACKETED_PASTE_END.charAt(matched) ? matched + 1 : 0;
            if (matched == 0 && pasted.length() <= MAX_LENGTH) {
                pasted.appendCodePoint(Character.isISOControl(character) ? ' ' : character);
            }
        }
        if (getBuffer().length() + pasted.length() > MAX_LENGTH) {
            return refuseLine();
        }
        getBuffer().write(pasted);
        return true;
    }

    private boolean refuseLine() {
        overflowed = true;
        getBuffer().clear();
        return acceptLine();
    }

    /** Clearing would push a secret page into the scrollback. */
    @Override
    public boolean clearScreen() {
        return redrawLine();
    }
}

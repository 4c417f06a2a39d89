package battleship.plain.io;

import battleship.flow.scene.Scene;
import battleship.terminal.Interrupted;
import battleship.terminal.input.Paste;
import battleship.text.parse.AnswerParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** JLine's line editor, with completion of the words that work now and a limit on what it holds. */
final class LineEditor extends LineReaderImpl {
    /** Room for the longest salvo. The editor redraws the whole line at each key, so that more would take too long. */
    private static final int MAX_LENGTH = 4096;

    private static final int SILENCE_MILLIS = 200;

    private final Runnable onScroll;
    private @Nullable Scene scene;
    private int rowsLeft;
    private boolean overflowed;

    /** The listener hears of everything that may push rows off the top of the screen. */
    LineEditor(Terminal terminal, Runnable onScroll) {
        super(terminal, "battleship", null);
        this.onScroll = onScroll;
        // Quotes and backslashes mean nothing here, and must not ask for a second line.
        setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(null));

        setCompleter(this::offer);
        option(LineReader.Option.DISABLE_EVENT_EXPANSION, true);
        option(LineReader.Option.CASE_INSENSITIVE, true);
        option(LineReader.Option.INSERT_TAB, false);
    }

    LineDevice.Result read(String prompt, Scene current, int rowsBelow) {
        scene = current;
        rowsLeft = rowsBelow;
        overflowed = false;
        try {
            // JLine reads a percent sign in a prompt as a directive.
            String line = readLine(prompt.replace("%", "%%"));
            return overflowed ? LineDevice.Result.None.TOO_LONG : new LineDevice.Result.Line(line);
        } catch (EndOfFileException e) {
            return LineDevice.Result.None.ENDED;
        } catch (UserInterruptException e) {
            throw new Interrupted();
        }
    }

    /** JLine would link 150 method references here, a fifth of the start-up. See {@link #edit}. */
    @Override
    protected Map<String, Widget> builtinWidgets() {
        return new HashMap<>();
    }

    @Override
    protected Widget getWidget(Object binding) {
        return binding instanceof Reference reference ? () -> edit(reference.name()) : super.getWidget(binding);
    }

    /** The editing that an answer of a few words calls for. Other keys do nothing. */
    private boolean edit(String action) {
        return switch (action) {
            case SELF_INSERT, INSERT_CLOSE_PAREN -> selfInsert();
            case ACCEPT_LINE -> acceptLine();
            case BEGIN_PASTE -> beginPaste();
            case BACKWARD_CHAR -> backwardChar();
            case FORWARD_CHAR -> forwardChar();
            case BACKWARD_WORD -> backwardWord();
            case FORWARD_WORD -> forwardWord();
            case BEGINNING_OF_LINE -> beginningOfLine();
            case END_OF_LINE -> endOfLine();
            case BACKWARD_DELETE_CHAR -> backwardDeleteChar();
            case DELETE_CHAR, DELETE_CHAR_OR_LIST -> deleteChar();
            case BACKWARD_KILL_WORD -> backwardKillWord();
            case KILL_WORD -> killWord();
            case KILL_LINE -> killLine();
            case KILL_WHOLE_LINE -> killWholeLine();
            case YANK -> yank();
            case UNDO -> undo();
            case UP_LINE_OR_SEARCH, UP_LINE_OR_HISTORY -> upLineOrHistory();
            case DOWN_LINE_OR_SEARCH, DOWN_LINE_OR_HISTORY -> downLineOrHistory();
            case HISTORY_INCREMENTAL_SEARCH_BACKWARD -> historyIncrementalSearchBackward();
            case EXPAND_OR_COMPLETE -> expandOrComplete();
            // Clearing would push a secret page into the scrollback.
            case CLEAR_SCREEN -> redrawLine();

            default -> true;
        };
    }

    private void offer(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        if (scene != null) {
            AnswerParser.completions(scene).forEach(word -> candidates.add(new Candidate(word)));
        }
    }

    /** A long line or a list of completions takes rows of its own, and Enter takes one more. */
    @Override
    protected void redisplay(boolean flush) {
        int rows = getDisplayedBufferWithPrompts(new ArrayList<>())
                .columnSplitLength(Math.max(1, size.getColumns() - 1))
                .size();
        if (rows >= rowsLeft) {
            onScroll.run();
        }
        super.redisplay(flush);
    }

    @Override
    protected synchronized void handleSignal(Terminal.Signal signal) {
        if (signal == Terminal.Signal.WINCH) {
            onScroll.run();
        } else if (signal == Terminal.Signal.CONT) {
            // JLine draws the prompt again wherever the cursor is, and may be told twice.
            terminal.writer().write("\r\033[K" + BRACKETED_PASTE_ON);
        }
        super.handleSignal(signal);
    }

    @Override
    protected boolean selfInsert() {
        super.selfInsert();
        // Text that pours in is drawn once, and not again at each character.
        while (getBuffer().length() <= MAX_LENGTH && isText(peekCharacter(1))) {
            getBuffer().write(readCharacter());
        }
        if (getBuffer().length() <= MAX_LENGTH) {
            return true;
        }
        int skipped = 0;
        while (skipped != '\r' && skipped != '\n' && peekCharacter(SILENCE_MILLIS) >= 0) {
            skipped = readCharacter();
        }
        return refuseLine();
    }

    private static boolean isText(int character) {
        return character >= 0 && !Character.isISOControl(character);
    }

    @Override
    public boolean beginPaste() {
        Paste paste = new Paste(MAX_LENGTH);
        while (!paste.isOver() && peekCharacter(SILENCE_MILLIS * 5) >= 0) {
            paste.add(readCharacter());
        }
        String pasted = paste.text();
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
}

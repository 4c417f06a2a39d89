package battleship.plain;

import battleship.cli.arguments.Option;
import battleship.game.Characters;
import battleship.terminal.Display;
import battleship.terminal.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jline.reader.Buffer;
import org.jline.reader.Candidate;
import org.jline.reader.LineReader;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jspecify.annotations.Nullable;

/** Wraps JLine's line editor, so that a signal can interrupt a half-typed line and the line's length is limited. */
final class LineEditor {
    /**
     * The longest line, which is enough for any salvo. The editor redraws the whole line at each key, so longer lines
     * would be slow.
     */
    private static final int MAX_LENGTH = 4096;

    /** Thrown to leave JLine's editor, which otherwise returns only when a line is complete. */
    static final class Signalled extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final Input.Signal signal;

        private Signalled(Input.Signal signal) {
            super(null, null, false, false);
            this.signal = signal;
        }
    }

    private final EditorKeys characters = new EditorKeys(this::nextKey);
    private final IntConsumer onDraw;
    private final Editor editor;
    private Supplier<Input> keys = () -> Input.Signal.END_OF_INPUT;
    private @Nullable Buffer unfinished;
    private boolean pasteRefused;

    /** Before each redraw, {@code onDraw} is given the number of rows that the line takes. */
    LineEditor(Display display, IntConsumer onDraw) {
        this.onDraw = onDraw;
        try {
            this.editor = new Editor(new EditorTerminal(display, characters));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a line. At a signal it throws {@link Signalled}, and the next call goes on with the same text. */
    LineDevice.Result read(String prompt, List<String> completions, Supplier<Input> source) {
        keys = source;
        pasteRefused = false;
        editor.setCompleter((reader, line, offers) -> completions.forEach(word -> offers.add(new Candidate(word))));
        editor.unsetOpt(LineReader.Option.ERASE_LINE_ON_FINISH);
        // JLine reads a percent sign in a prompt as a directive.
        String line = editor.readLine(prompt.replace("%", "%%"));
        return pasteRefused || line.length() > MAX_LENGTH
                ? LineDevice.Result.None.TOO_LONG
                : new LineDevice.Result.Line(line);
    }

    private String nextKey() {
        editor.addBuiltinWidgets();
        Input input = keys.get();
        if (input == Input.Signal.CONTROL_D) {
            input = editor.getBuffer().length() == 0 ? Input.Signal.END_OF_INPUT : Input.Key.DELETE;
        }
        if (input instanceof Input.Signal signal) {
            unfinished = editor.getBuffer().copy();
            boolean ends = signal == Input.Signal.END_OF_INPUT || signal == Input.Signal.INTERRUPT;
            editor.option(LineReader.Option.ERASE_LINE_ON_FINISH, !ends);
            throw new Signalled(signal);
        }
        if (input instanceof Input.Text text) {
            return admit(text.text());
        }
        return input instanceof Input.Key key ? EditorKeys.spelling(key) : "";
    }

    private String admit(String text) {
        if (text.length() > MAX_LENGTH) {
            pasteRefused = true;
            editor.getBuffer().clear();
            return EditorKeys.spelling(Input.Key.ENTER);
        }
        return editor.getBuffer().length() > MAX_LENGTH ? "" : text;
    }

    private boolean restoreUnfinished() {
        if (unfinished != null) {
            editor.getBuffer().copyFrom(unfinished);
            unfinished = null;
        }
        return true;
    }

    private final class Editor extends LineReaderImpl {
        Editor(EditorTerminal terminal) {
            super(terminal, "battleship", null);
            // Quotes and backslashes mean nothing here, and must not ask for a second line.
            setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(null));
            option(Option.DISABLE_EVENT_EXPANSION, true);
            option(Option.CASE_INSENSITIVE, true);
            option(Option.INSERT_TAB, false);
            option(Option.BRACKETED_PASTE, false);
            // Completions are listed without colour, because the player may have turned colour off.
            variable(COMPLETION_STYLE_STARTING, "bold");
            variable(COMPLETION_STYLE_LIST_STARTING, "bold");
            variable(COMPLETION_STYLE_LIST_BACKGROUND, "bg:default");
            getWidgets().put(CALLBACK_INIT, LineEditor.this::restoreUnfinished);
        }

        /**
         * JLine's 150 editing commands take a seventh of the start-up time to load, so they are added after the prompt
         * is shown.
         */
        @Override
        protected Map<String, Widget> builtinWidgets() {
            return new HashMap<>();
        }

        void addBuiltinWidgets() {
            if (!getWidgets().containsKey(ACCEPT_LINE)) {
                super.builtinWidgets().forEach(getWidgets()::putIfAbsent);
            }
        }

        // JLine moves and erases by code point, which would split an emoji. The next four methods use whole characters.
        @Override
        protected boolean backwardChar() {
            return buf.move(-lengthBeforeCursor()) != 0;
        }

        @Override
        protected boolean forwardChar() {
            return buf.move(lengthAtCursor()) != 0;
        }

        @Override
        protected boolean backwardDeleteChar() {
            return buf.backspace(lengthBeforeCursor()) != 0;
        }

        @Override
        protected boolean deleteChar() {
            return buf.delete(lengthAtCursor()) != 0;
        }

        private int lengthBeforeCursor() {
            return Characters.codePoints(Characters.last(buf.upToCursor()));
        }

        private int lengthAtCursor() {
            return Characters.codePoints(Characters.first(buf.substring(buf.cursor())));
        }

        @Override
        protected void redisplay(boolean flush) {
            // A paste is drawn once, and not again at each character.
            if (characters.available() == 0) {
                onDraw.accept(getDisplayedBufferWithPrompts(new ArrayList<>())
                        .columnSplitLength(Math.max(1, size.getColumns() - 1))
                        .size());
                super.redisplay(flush);
            }
        }
    }
}

package battleship.screen.widget;

import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import battleship.game.Characters;
import battleship.terminal.Input;
import battleship.text.AnswerParser;
import battleship.text.TerminalText;

/** The line that the player is typing. Text beyond the length limit is dropped, and the line is then refused. */
public final class InputLine {
    private static final int MAX_PREVIEW_LENGTH = 300;

    private final StringBuilder text = new StringBuilder();
    private boolean overflowed;

    public boolean isEmpty() {
        return text.isEmpty() && !overflowed;
    }

    /** Adds typed text, or applies an erasing key. */
    public void edit(Input input) {
        if (input instanceof Input.Text more) {
            overflowed = overflowed || text.length() + more.text().length() > Input.MAX_LINE;
            text.append(overflowed ? "" : more.text());
        } else if (input == Input.Key.BACKSPACE) {
            text.setLength(text.length() - Characters.last(text()).length());
        } else if (input == Input.Key.ERASE_LINE || (input == Input.Key.ERASE_WORD && overflowed)) {
            clear();
        } else if (input == Input.Key.ERASE_WORD) {
            text.setLength(text().stripTrailing().lastIndexOf(' ') + 1);
        }
    }

    public String text() {
        return text.toString();
    }

    public void clear() {
        text.setLength(0);
        overflowed = false;
    }

    /** The end of the text, in at most that many columns. */
    public String tail(int columns) {
        String tail = text.substring(Math.max(0, text.length() - MAX_PREVIEW_LENGTH));
        while (TerminalText.width(tail) > columns) {
            tail = tail.substring(Characters.first(tail).length());
        }
        return tail;
    }

    public Intent read(Scene scene) {
        return overflowed ? Intent.Unparsed.TOO_LONG : AnswerParser.read(text.toString(), scene);
    }

    /** Parses the unfinished line. A very long one is not parsed, so this is cheap enough to call on every key. */
    public Intent peek(Scene scene) {
        return text.isEmpty() || text.length() > MAX_PREVIEW_LENGTH ? Intent.Unparsed.UNREADABLE : read(scene);
    }
}

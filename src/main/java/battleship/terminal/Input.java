package battleship.terminal;

import java.util.List;
import org.jline.keymap.KeyMap;
import org.jspecify.annotations.Nullable;

/** Something that happened at the terminal. */
public sealed interface Input {
    /** The most characters that a line may have. A longer line is refused. */
    int MAX_LINE = 64 * 1024;

    /** Whether this is a key press or a click, rather than a report or a movement of the mouse. */
    default boolean isPress() {
        return confirms() || this instanceof Text || (this instanceof Key && this != Key.OTHER);
    }

    /** Whether this is Enter, a space or a click, which all accept the current choice. */
    default boolean confirms() {
        return this == Key.ENTER
                || (this instanceof Text typed && typed.text().equals(" "))
                || (this instanceof Mouse mouse && mouse.action() == Mouse.Action.CLICK);
    }

    /** A special key, with the sequences that terminals send for it in terminfo's notation. */
    enum Key implements Input {
        UP("\\E[A ^P"),
        DOWN("\\E[B ^N"),
        LEFT("\\E[D ^B"),
        RIGHT("\\E[C ^F"),
        WORD_LEFT("\\Eb \\E[1;5D \\E[1;3D"),
        WORD_RIGHT("\\Ef \\E[1;5C \\E[1;3C"),
        HOME("^A \\E[H \\E[1~ \\E[7~"),
        END("^E \\E[F \\E[4~ \\E[8~"),
        PAGE_UP("\\E[5~"),
        PAGE_DOWN("\\E[6~"),
        ENTER("^M ^J"),
        TAB("^I"),
        /** The Linux console sends it as Alt-Tab. */
        BACK_TAB("\\E[Z \\E^I"),
        /** It has no sequence of its own. {@link InputDecoder} recognises it by the pause that follows it. */
        ESCAPE(""),
        BACKSPACE("^H ^?"),
        DELETE("\\E[3~"),
        ERASE_LINE("^U"),
        ERASE_WORD("^W \\E^H \\E^?"),
        ERASE_TO_END("^K"),
        /** Puts back what was last erased. */
        YANK("^Y"),
        UNDO("^_"),
        SEARCH_HISTORY("^R"),
        HELP("\\E[P \\E[11~ \\E[[A"),
        /** A key or a sequence that means nothing here. */
        OTHER("");

        private final String notation;

        Key(String notation) {
            this.notation = notation;
        }

        /** The sequences that mean this key. The first is the one that JLine's line editor understands. */
        public List<String> spellings() {
            return List.of(KeyMap.translate(notation).split(" ", -1));
        }
    }

    /** An event that is handled in the same way on every page. */
    enum Signal implements Input {
        REDRAW,
        SUSPEND,
        INTERRUPT,
        /** As in a shell, it ends the input only when the line is empty. */
        CONTROL_D,
        END_OF_INPUT,
        /** The terminal has answered a status request, and so has read all that came before it. */
        STATUS_REPORT,
        /** Wakes the loop because another thread has work for it. */
        WAKE
    }

    /** The window has gained or lost the focus. */
    enum Focus implements Input {
        GAINED,
        LOST
    }

    /** Typed or pasted text, with no control character in it. */
    record Text(String text) implements Input {
        /** This is written by hand, because the first call of a record's generated method slows the program's start. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Text typed && text.equals(typed.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    /** A mouse event. The position counts from zero, and may lie outside the window. */
    record Mouse(Action action, int x, int y) implements Input {
        public enum Action {
            MOVE,
            /** The left button went down. */
            CLICK,
            /** Moved with the left button down. */
            DRAG,
            /** The left button was released. An old terminal reports this for any button. */
            RELEASE,
            RIGHT_CLICK,
            WHEEL_UP,
            WHEEL_DOWN
        }
    }
}

package battleship.terminal.input;

/** Something that happened at the terminal. */
public sealed interface Input {
    /** Longer lines are refused unread. */
    int MAX_LINE = 64 * 1024;

    /** Whether it is a key or a click, as opposed to a report or the mouse's travel. */
    default boolean isPress() {
        return confirms() || this instanceof Text || (this instanceof Key && this != Key.OTHER);
    }

    /** Whether it takes whatever is on offer, where typing says what is meant: Enter, a space or a click. */
    default boolean confirms() {
        return this == Key.ENTER
                || (this instanceof Text typed && typed.text().equals(" "))
                || (this instanceof Mouse mouse && mouse.action() == Mouse.Action.CLICK);
    }

    enum Key implements Input {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        WORD_LEFT,
        WORD_RIGHT,
        HOME,
        END,
        PAGE_UP,
        PAGE_DOWN,
        ENTER,
        TAB,
        BACK_TAB,
        ESCAPE,
        BACKSPACE,
        DELETE,
        ERASE_LINE,
        ERASE_WORD,
        ERASE_TO_END,
        /** Puts back what was last erased. */
        YANK,
        UNDO,
        SEARCH_HISTORY,
        HELP,
        /** A key or a sequence that means nothing here. */
        OTHER
    }

    /** What concerns the program, whatever is on screen. */
    enum Signal implements Input {
        REDRAW,
        SUSPEND,
        INTERRUPT,
        END_OF_INPUT,
        /** The terminal has answered a status request, and so has read all that came before it. */
        STATUS_REPORT,
        /** The loop has other work than keys. */
        WAKE
    }

    /** The window has come to the front, or left it. */
    enum Focus implements Input {
        GAINED,
        LOST
    }

    /** Typed or pasted text, with no control character in it. */
    record Text(String text) implements Input {}

    /** The position counts from zero, and may lie outside the window. */
    record Mouse(Action action, int x, int y) implements Input {
        public enum Action {
            MOVE,
            /** The left button went down. */
            CLICK,
            /** Moved with the left button down. */
            DRAG,
            /** The left button came up; an old terminal says so of any button. */
            RELEASE,
            RIGHT_CLICK,
            WHEEL_UP,
            WHEEL_DOWN
        }
    }
}

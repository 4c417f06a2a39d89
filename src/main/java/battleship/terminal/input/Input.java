package battleship.terminal.input;

/** Something that happened at the terminal. */
public sealed interface Input {
    /** Longer lines are refused unread. */
    int MAX_LINE = 64 * 1024;

    enum Key implements Input {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        HOME,
        END,
        PAGE_UP,
        PAGE_DOWN,
        ENTER,
        TAB,
        BACK_TAB,
        ESCAPE,
        BACKSPACE,
        ERASE_LINE,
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
        /** Nothing happened for as long as was asked. */
        TIME_OUT
    }

    /** Typed or pasted text, with no control character in it. */
    record Text(String text) implements Input {}

    /** The position counts from zero, and may lie outside the window. */
    record Mouse(Action action, int x, int y) implements Input {
        public enum Action {
            MOVE,
            CLICK,
            RIGHT_CLICK,
            WHEEL_UP,
            WHEEL_DOWN
        }
    }
}

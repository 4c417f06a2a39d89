package battleship.terminal.input;

/** Gathers a bracketed paste up to its closing sequence. It is text alone: its line ends answer nothing. */
public final class Paste {
    private static final String END = "\033[201~";

    private final StringBuilder text = new StringBuilder();
    private final int limit;
    private int matched;

    /** Keeps one character more than the limit, which is enough to tell that the paste is too long. */
    public Paste(int limit) {
        this.limit = limit;
    }

    public boolean isOver() {
        return matched == END.length();
    }

    public void add(int character) {
        int restart = character == END.charAt(0) ? 1 : 0;
        matched = character == END.charAt(matched) ? matched + 1 : restart;
        if (matched == 0 && text.length() <= limit) {
            text.appendCodePoint(Character.isISOControl(character) ? ' ' : character);
        }
    }

    public String text() {
        return text.toString();
    }
}

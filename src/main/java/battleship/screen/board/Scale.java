package battleship.screen.board;

import battleship.game.Size;
import battleship.theme.Style;

/** The sizes of a cell, largest first. A character is about twice as tall as wide, so most are square. */
public enum Scale {
    HUGE(8, 4),
    LARGE(6, 3),
    MEDIUM(4, 2),
    WIDE(3, 1),
    SMALL(2, 1);

    /** The row numbers. */
    static final int LABEL_COLUMNS = 3;

    /** The heading and the column letters. */
    static final int LABEL_ROWS = 2;

    private final int width;
    private final int height;

    Scale(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int panelWidth(Size size) {
        return size.width() * width + LABEL_COLUMNS;
    }

    public int panelHeight(Size size) {
        return size.height() * height + LABEL_ROWS;
    }

    /** Whether cells are drawn as pixel art, where the terminal can show it. */
    boolean hasSprites(Style style) {
        return height > 1 && style.hasPixels();
    }
}

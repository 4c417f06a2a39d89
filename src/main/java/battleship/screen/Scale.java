package battleship.screen;

import battleship.game.Size;

/** The sizes of a cell, largest first. A character is about twice as tall as wide, so each looks roughly square. */
enum Scale {
    HUGE(7, 3),
    LARGE(4, 2),
    WIDE(3, 1),
    SMALL(2, 1);

    /** The frame, the row numbers and a margin. */
    static final int COLUMNS_AROUND = 6;

    /** The frame and the column letters. */
    static final int ROWS_AROUND = 3;

    private final int width;
    private final int height;

    Scale(int width, int height) {
        this.width = width;
        this.height = height;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int panelWidth(Size size) {
        return size.width() * width + COLUMNS_AROUND;
    }

    int panelHeight(Size size) {
        return size.height() * height + ROWS_AROUND;
    }
}

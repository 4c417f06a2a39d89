package battleship.screen;

/** A rectangle of the window, in columns and rows. */
record Area(int x, int y, int width, int height) {
    int right() {
        return x + width;
    }

    int bottom() {
        return y + height;
    }

    boolean contains(int column, int row) {
        return column >= x && column < right() && row >= y && row < bottom();
    }

    Area inset(int columns, int rows) {
        return new Area(x + columns, y + rows, Math.max(0, width - 2 * columns), Math.max(0, height - 2 * rows));
    }

    Area row(int index) {
        return new Area(x, y + index, width, 1);
    }

    /** What is left below that many rows. */
    Area below(int rows) {
        return new Area(x, y + rows, width, Math.max(0, height - rows));
    }

    Area top(int rows) {
        return new Area(x, y, width, Math.max(0, Math.min(height, rows)));
    }

    /** An area of at most that size, in the middle of this one. */
    Area centre(int columns, int rows) {
        int across = Math.min(width, columns);
        int down = Math.min(height, rows);
        return new Area(x + (width - across) / 2, y + (height - down) / 2, across, down);
    }
}

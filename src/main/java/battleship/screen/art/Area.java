package battleship.screen.art;

/** A rectangle of the window, in columns and rows. */
public record Area(int x, int y, int width, int height) {
    public static final Area NONE = new Area(0, 0, 0, 0);

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public boolean contains(int column, int row) {
        return column >= x && column < right() && row >= y && row < bottom();
    }

    public Area inset(int columns, int rows) {
        return new Area(x + columns, y + rows, Math.max(0, width - 2 * columns), Math.max(0, height - 2 * rows));
    }

    /** One row of this area. The result has no height if there is no such row. */
    public Area row(int index) {
        return below(index).top(1);
    }

    public Area top(int rows) {
        return new Area(x, y, width, Math.max(0, Math.min(height, rows)));
    }

    /** This area without its first rows. */
    public Area below(int rows) {
        return new Area(x, y + rows, width, Math.max(0, height - rows));
    }

    public Area lastRows(int rows) {
        return below(Math.max(0, height - rows));
    }

    /** This area without its last rows. */
    public Area above(int rows) {
        return top(height - rows);
    }

    public Area left(int columns) {
        return new Area(x, y, Math.max(0, Math.min(width, columns)), height);
    }

    /** This area without its first columns. */
    public Area after(int columns) {
        return new Area(x + columns, y, Math.max(0, width - columns), height);
    }

    public Area lastColumns(int columns) {
        return after(Math.max(0, width - columns));
    }

    /** An area of at most that size, in the middle of this one. */
    public Area centre(int columns, int rows) {
        int across = Math.min(width, columns);
        int down = Math.min(height, rows);
        return new Area(x + (width - across) / 2, y + (height - down) / 2, across, down);
    }
}

package battleship.terminal;

/** The size of a terminal, in characters. */
record WindowSize(int columns, int rows) {
    static final WindowSize UNKNOWN = new WindowSize(0, 0);

    /** A terminal that does not know its size reports zero. */
    WindowSize {
        columns = columns > 0 ? columns : 80;
        rows = rows > 0 ? rows : 24;
    }

    boolean hasGrownFrom(WindowSize before) {
        return columns >= before.columns && rows >= before.rows && columns + rows > before.columns + before.rows;
    }
}

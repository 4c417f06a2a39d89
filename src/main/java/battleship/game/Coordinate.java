package battleship.game;

/** A cell, counted from zero at the top left. It may lie outside the ocean; see {@link Size#contains}. */
public record Coordinate(int column, int row) {
    public Coordinate step(Direction direction, int cells) {
        return new Coordinate(column + direction.columnStep() * cells, row + direction.rowStep() * cells);
    }

    /** The distance to another cell, where a diagonal step counts as one, as it does for a king in chess. */
    public int kingMovesTo(Coordinate other) {
        return Math.max(Math.abs(column - other.column), Math.abs(row - other.row));
    }

    public String columnName() {
        return String.valueOf((char) ('a' + column));
    }

    public String rowName() {
        return String.valueOf(row + 1);
    }

    /** The cell as players and records write it, such as {@code b7}. */
    @Override
    public String toString() {
        return columnName() + rowName();
    }
}

package battleship.game;

/** The way a ship extends from its first cell. */
public enum Direction implements Keyword {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    private final int columnStep;
    private final int rowStep;

    Direction(int columnStep, int rowStep) {
        this.columnStep = columnStep;
        this.rowStep = rowStep;
    }

    public int columnStep() {
        return columnStep;
    }

    public int rowStep() {
        return rowStep;
    }
}

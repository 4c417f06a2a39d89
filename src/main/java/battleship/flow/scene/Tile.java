package battleship.flow.scene;

/** What a cell of a board shows. */
public enum Tile {
    WATER,
    SHIP,
    /** A ship that waits to be confirmed. */
    PREVIEW,
    /** A cell selected for a salvo that has not been fired yet. */
    AIMED,
    MISS,
    HIT,
    WRECK,
    DEDUCED,
    /** A cell that the review marks as a mistake. */
    WORSE,
    /** The cell that the review recommends. */
    BETTER
}

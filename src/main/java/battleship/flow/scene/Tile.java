package battleship.flow.scene;

/** What a cell of a board shows. */
public enum Tile {
    WATER,
    SHIP,
    /** A ship that waits to be confirmed. */
    PREVIEW,
    /** A cell of a volley that has not left yet. */
    AIMED,
    MISS,
    HIT,
    WRECK,
    DEDUCED,
    /** A cell that the review finds fault with. */
    WORSE,
    /** The cell that the review recommends. */
    BETTER
}

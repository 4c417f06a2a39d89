package battleship.review;

/** What can be wrong with a cell. Each kind has its own tip. */
public enum MistakeKind {
    /** The best cell follows up a hit, and this cell touches no hit. */
    WOUNDED_SHIP_LEFT,
    /** The cell is proven to be water. */
    NO_SHIP_POSSIBLE,
    /** The cell touches a hit, but the ship more likely continues in another direction. */
    WRONG_SIDE_OF_HIT,
    /** The sonar points more clearly to another cell. */
    CONTACT_LEFT,
    /** The cell is next to a miss, and the best cell is not. */
    BESIDE_MISS,
    UNLIKELY_AREA
}

package battleship.review;

/** What can be wrong with a cell. Each kind has its own tip. */
public enum MistakeKind {
    /** The best cell follows up a hit, and this cell touches no hit. */
    WOUNDED_SHIP_LEFT,
    /** It is proven to be water, and no clue was left aside for it. */
    NO_SHIP_POSSIBLE,
    /** It touches a hit, but the ship more likely goes on elsewhere. */
    WRONG_SIDE_OF_HIT,
    /** The sonar points more clearly to another cell. */
    CONTACT_LEFT,
    /** It is next to a miss, and the best cell is not. */
    BESIDE_MISS,
    UNLIKELY_AREA
}

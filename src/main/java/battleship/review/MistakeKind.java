package battleship.review;

/** What can be wrong with a cell, the most specific first. Up to {@link #NO_SHIP_POSSIBLE} it is proven to be water. */
public enum MistakeKind {
    /** It touches a wreck, and ships keep apart. */
    CLEARED_BY_WRECK,
    /** An earlier miss heard no ship that near. */
    CLEARED_BY_SONAR,
    /** It touches a hit by a corner, and ships keep apart. */
    CORNER_OF_HIT,
    /** It lies in a gap shorter, both ways, than every ship afloat. */
    GAP_TOO_SMALL,
    /** The only ship afloat has been hit, and cannot cover it. */
    OUT_OF_REACH,
    /** Any other proof. */
    NO_SHIP_POSSIBLE,
    /** It is next to a hit, but the ship is likelier to go on in another direction. */
    WRONG_SIDE_OF_HIT,
    /** It touches no hit, while a cell beside one is about as likely as any. */
    WOUNDED_SHIP_LEFT,
    /** It is in no sonar contact, while the best cell is. */
    CONTACT_LEFT,
    /** It touches a wreck where ships may touch, while the best cell does not. */
    BESIDE_WRECK,
    /** It is next to a miss, while the best cell is not: the search has no parity. */
    BESIDE_MISS,
    /** It is in the middle of the ocean, and the best cell is further out. */
    CENTRE,
    /** It is on the rim, while the best cell is not. */
    RIM,
    /** A ship is likelier elsewhere. */
    LIKELIER_AREA_IGNORED
}

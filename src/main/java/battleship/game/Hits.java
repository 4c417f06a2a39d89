package battleship.game;

/** What a hit tells of the ship that it struck. */
public enum Hits implements Rule.Value {
    ANONYMOUS,
    /** Its type, as in the boxed game. */
    NAMED;

    ShotResult.Hit on(Ship ship) {
        return new ShotResult.Hit(this == NAMED ? ship.type() : null);
    }
}

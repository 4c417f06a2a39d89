package battleship.game;

/** What the shooter knows of a cell. */
public enum Mark {
    UNKNOWN,
    MISS,
    HIT,
    SUNK,
    /**
     * The cell has not been fired at, but cannot hold a ship: it is beside a wreck under {@link Spacing#APART}, or the
     * {@link Sonar} cleared it. Firing at it is still allowed.
     */
    DEDUCED;

    public boolean isShot() {
        return this != UNKNOWN && this != DEDUCED;
    }
}

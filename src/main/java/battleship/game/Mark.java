package battleship.game;

/** What the shooter knows of a cell. */
public enum Mark {
    UNKNOWN,
    MISS,
    HIT,
    SUNK,
    /** Water beside a wreck under {@link Spacing#APART}, or cleared by the {@link Sonar}. It was never shot, and may still be. */
    DEDUCED;

    public boolean isShot() {
        return this != UNKNOWN && this != DEDUCED;
    }
}

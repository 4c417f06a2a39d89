package battleship.game;

/** How the turn passes. */
public enum Turns implements Keyword {
    ALTERNATE,
    /** A hit or a sinking keeps the turn. */
    AGAIN,
    /** One shot for each of the shooter's ships afloat, all answered together. */
    SALVO;

    /** How many cells a volley must have. */
    public int shotsDue(int shootersShipsAfloat, TargetView target) {
        return this == SALVO ? Math.min(shootersShipsAfloat, target.unshotCount()) : 1;
    }
}

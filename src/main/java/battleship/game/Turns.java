package battleship.game;

/** How the turn passes. */
public enum Turns implements Rule.Value {
    ALTERNATE,
    /** A hit or a sinking keeps the turn. */
    AGAIN,
    /** One shot for each of the shooter's ships afloat, all answered together. */
    SALVO;

    Side shooterAfter(Volley last) {
        boolean keepsTurn = this == AGAIN && last.shots().get(0).result().isHit();
        return keepsTurn ? last.shooter() : last.shooter().other();
    }

    /** How many cells a volley must have. */
    public int shotsDue(int shootersShipsAfloat, TargetView target) {
        return this == SALVO ? Math.min(shootersShipsAfloat, target.unshotCount()) : 1;
    }
}

package battleship.game;

import java.util.List;

/** How the turn passes. */
public enum Turns implements Rule.Value {
    ALTERNATE,
    /** A hit or a sinking keeps the turn. */
    AGAIN,
    /** Each turn fires several shots, which are answered together. {@link Shots} says how many. */
    SALVO;

    Side shooterAfter(Volley last) {
        boolean keepsTurn = this == AGAIN && last.shots().get(0).result().isHit();
        return keepsTurn ? last.shooter() : last.shooter().other();
    }

    @Override
    public List<Rule.Value> implies() {
        return this == SALVO ? List.of() : List.of(Shots.OFF);
    }

    /** How many cells a volley must have. */
    public int shotsDue(int shootersShipsAfloat, TargetView target) {
        return this == SALVO
                ? Math.min(target.rules().get(Rule.SHOTS).ofSalvo(shootersShipsAfloat), target.unshotCount())
                : 1;
    }
}

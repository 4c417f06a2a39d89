package battleship.game;

import java.util.List;
import java.util.Optional;

/** Why the rules do not allow a move. */
public record Refusal(String key, List<Object> arguments) implements Translatable {
    public static final Refusal FLEETS_INCOMPLETE = of("refusal.fleetsIncomplete");
    public static final Refusal OUT_OF_TURN = of("refusal.outOfTurn");
    public static final Refusal GAME_OVER = of("refusal.gameOver");

    public static Refusal of(String key, Object... arguments) {
        return new Refusal(key, List.of(arguments));
    }

    public static Refusal outside(Size ocean) {
        return of("refusal.outside", ocean.lastCell());
    }

    public static Refusal wrongShotCount(int due) {
        return of("refusal.wrongShotCount", due);
    }

    /** Throws if there is a refusal. Callers must check a move before they play it, so reaching this is a bug. */
    static void requireNone(Optional<Refusal> refusal) {
        if (refusal.isPresent()) {
            throw new IllegalArgumentException("Illegal move: " + refusal.get());
        }
    }
}

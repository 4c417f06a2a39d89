package battleship.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How a match stands. It is no {@link Rule}: a game is the same within a match and outside one. */
public record Match(BestOf length, Pair<Integer> wins) {
    public static final Match NONE = start(BestOf.OFF);

    public static Match start(BestOf length) {
        return new Match(length, new Pair<>(0, 0));
    }

    public boolean isOn() {
        return length != BestOf.OFF;
    }

    /** The number of the game that is played from this score. */
    public int game() {
        return wins.one() + wins.two() + 1;
    }

    /** Unchanged by a game that has no winner yet. */
    public Match after(Optional<Side> winner) {
        return winner.map(side -> new Match(length, wins.with(side, wins.get(side) + 1)))
                .orElse(this);
    }

    public boolean isDecided() {
        return Math.max(wins.one(), wins.two()) >= length.winsNeeded();
    }

    /** Whether a game with that result is over and calls for another. */
    public boolean goesOnAfter(Optional<Side> winner) {
        return winner.isPresent() && !after(winner).isDecided();
    }

    /** The sides that one more win would give the match. */
    public List<Side> matchPoints() {
        return Stream.of(Side.values())
                .filter(side -> !isDecided() && after(Optional.of(side)).isDecided())
                .toList();
    }
}

package battleship.game;

import java.util.SplittableRandom;

/**
 * The source of all randomness in a game. Each decision gets its own generator, derived from the seed. A resumed game
 * therefore continues exactly as it would have, and one decision never affects another.
 */
public record Seed(long value) {
    /** What a generator is for. Saved games depend on the order of these constants, so add new ones at the end. */
    public enum Purpose {
        DRAW,
        PLACE,
        AIM,
        NEXT_GAME,
        NEXT_IN_MATCH
    }

    public SplittableRandom random(Purpose purpose, Side side, int move) {
        long state = mix(mix(mix(mix(value) + purpose.ordinal()) + side.number()) + move);
        return new SplittableRandom(state);
    }

    /** The seed of a later game in the same session. */
    public Seed ofGame(int number) {
        return new Seed(random(Purpose.NEXT_GAME, Side.ONE, number).nextLong() >>> 1);
    }

    /** The seed of the next game of a match. It does not depend on whether the players quit between the two games. */
    public Seed nextInMatch() {
        return new Seed(random(Purpose.NEXT_IN_MATCH, Side.ONE, 0).nextLong() >>> 1);
    }

    /** Scrambles a number, so that similar inputs give unrelated outputs. */
    private static long mix(long input) {
        return new SplittableRandom(input).nextLong();
    }
}

package battleship.flow;

import battleship.game.Seed;

/**
 * Gives a different random seed to each game in one run of the program.
 *
 * @param given whether the root came from {@code --seed}, in which case every game must be reproducible
 * @param games how many games have been started or resumed
 */
public record GameSeeds(Seed root, boolean given, int games) {

    Seed next() {
        return games == 0 ? root : root.ofGame(games);
    }

    GameSeeds afterNewGame() {
        return new GameSeeds(root, given, games + 1);
    }

    /** Later games derive from the saved seed only with {@code --seed}. Otherwise every rematch would be the same. */
    GameSeeds afterResuming(Seed saved) {
        return new GameSeeds(given ? saved : root, given, games + 1);
    }
}

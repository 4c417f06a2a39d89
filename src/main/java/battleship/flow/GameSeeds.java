package battleship.flow;

import battleship.game.Seed;

/**
 * Gives each game of one run of the program a seed of its own.
 *
 * @param given whether the command line gave the root, so that every game must come out the same each time
 * @param games how many games have been started or resumed
 */
public record GameSeeds(Seed root, boolean given, int games) {

    Seed next() {
        return games == 0 ? root : root.ofGame(games);
    }

    GameSeeds afterNewGame() {
        return new GameSeeds(root, given, games + 1);
    }

    /** A rematch that followed from the saved seed would be the same every time, which only a script wants. */
    GameSeeds afterResuming(Seed saved) {
        return new GameSeeds(given ? saved : root, given, games + 1);
    }
}

package battleship.game;

import java.util.List;

/** One player's part in a finished game: their fleet, and their shots in order. */
public record PastGame(Fleet fleet, List<Shot> shots) {
    /** Refuses an unfinished game, so that code which studies past games can never see a fleet that is still secret. */
    public static PastGame of(Game game, Side side) {
        if (!game.isOver()) {
            throw new IllegalArgumentException("The game is not over");
        }
        return new PastGame(game.fleet(side), game.target(side).shots());
    }

    public Size size() {
        return fleet.rules().size();
    }
}

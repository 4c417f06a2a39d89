package battleship.game;

import java.util.List;

/** What one player did in a game that is over: where they hid, and where they fired, in order. */
public record PastGame(Fleet fleet, List<Shot> shots) {
    /** A game in progress is refused, so that nothing built on past games can know a secret. */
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

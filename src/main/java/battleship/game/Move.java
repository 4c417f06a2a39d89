package battleship.game;

import java.util.List;

/** Something that a player does to a game. */
public sealed interface Move {
    Side side();

    record Place(Side side, Ship ship) implements Move {}

    /** One cell, or under {@link Turns#SALVO} the whole volley. */
    record Fire(Side side, List<Coordinate> cells) implements Move {
        public Fire {
            cells = List.copyOf(cells);
        }
    }

    record Resign(Side side) implements Move {}
}

package battleship.game;

import java.util.List;

/** Something that a player does to a game. */
public sealed interface Move {
    Side side();

    record Place(Side side, Ship ship) implements Move {}

    /** Fires at one cell, or at several under {@link Turns#SALVO}. */
    record Fire(Side side, List<Coordinate> cells) implements Move {
        public Fire {
            cells = List.copyOf(cells);
        }
    }

    record Resign(Side side) implements Move {}
}

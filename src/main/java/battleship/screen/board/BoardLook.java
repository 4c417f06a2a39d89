package battleship.screen.board;

import battleship.flow.scene.Board;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Mark;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.theme.Palette;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board with what the front end adds to it.
 *
 * @param active whether it is the ocean that the question is about
 * @param pointer whose cursor is on it, if one is
 * @param chosen the ship in the player's hand, or the one that they have picked from a list
 * @param refused whether that ship may not lie where it is
 * @param watched the cell to keep in view
 */
public record BoardLook(
        Board board,
        Viewport viewport,
        boolean active,
        @Nullable Side pointer,
        @Nullable Ship chosen,
        boolean refused,
        Coordinate watched) {
    public static BoardLook of(Board board, Viewport viewport, boolean active) {
        return new BoardLook(board, viewport, active, null, board.preview(), false, viewport.cursor());
    }

    public BoardLook withCursor(@Nullable Side player) {
        return new BoardLook(board, viewport, active, player, chosen, refused, watched);
    }

    public BoardLook choosing(Ship ship, boolean isRefused) {
        return new BoardLook(board, viewport, active, pointer, ship, isRefused, watched);
    }

    public BoardLook watching(Coordinate cell) {
        return new BoardLook(board, viewport, active, pointer, chosen, refused, cell);
    }

    /** The cells that a scrolling view must show, the most needed last. */
    List<Coordinate> toShow() {
        return chosen == null ? List.of(watched) : List.of(chosen.origin(), chosen.end(), watched);
    }

    /** The ships that may be seen and are no wrecks. */
    List<Ship> afloat() {
        Fleet fleet = board.fleet();
        return fleet == null
                ? List.of()
                : fleet.ships().stream()
                        .filter(ship -> board.known().mark(ship.origin()) != Mark.SUNK)
                        .toList();
    }

    int sea(Coordinate cell) {
        if (pointer != null
                && chosen == null
                && (viewport.cursor().column() == cell.column()
                        || viewport.cursor().row() == cell.row())) {
            return Palette.SEA_LIT;
        }
        boolean odd = (cell.column() + cell.row()) % 2 == 1;
        return active ? odd ? Palette.SEA_OTHER : Palette.SEA : odd ? Palette.SEA_IDLE_OTHER : Palette.SEA_IDLE;
    }
}

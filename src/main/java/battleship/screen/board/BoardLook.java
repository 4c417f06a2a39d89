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
 * A board, together with the cursor and the selection to draw on it.
 *
 * @param active whether the current question is about this ocean
 * @param pointer the player whose cursor is on this ocean, or null if no cursor is shown
 * @param chosen the ship that is being placed or is selected in a list, or null
 * @param refused whether the chosen ship is in an illegal place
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

    /** The cells that scrolling must keep in view. If they do not all fit, the last one wins. */
    List<Coordinate> toShow() {
        return chosen == null ? List.of(watched) : List.of(chosen.origin(), chosen.end(), watched);
    }

    /** The ships that are not sunk. The list is empty if the fleet is hidden. */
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

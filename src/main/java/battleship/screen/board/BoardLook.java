package battleship.screen.board;

import battleship.flow.scene.Board;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Mark;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.theme.Palette;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A board with what the front end adds to it.
 *
 * @param active whether it is the ocean that the question is about
 * @param pointer whose cursor is on it, if one is
 * @param ghost the ship in the player's hand
 * @param watched a cell to keep in view in place of the cursor's
 */
public record BoardLook(
        Board board,
        Viewport viewport,
        boolean active,
        @Nullable Side pointer,
        @Nullable Ship ghost,
        @Nullable Coordinate watched) {
    public static BoardLook of(Board board, Viewport viewport, boolean active) {
        return new BoardLook(board, viewport, active, null, null, null);
    }

    public BoardLook withCursor(@Nullable Side player) {
        return new BoardLook(board, viewport, active, player, ghost, watched);
    }

    public BoardLook withGhost(@Nullable Ship ship) {
        return new BoardLook(board, viewport, active, pointer, ship, watched);
    }

    public BoardLook watching(Coordinate cell) {
        return new BoardLook(board, viewport, active, pointer, ghost, cell);
    }

    /** The cells that a scrolling view must show, the most needed last. */
    List<Coordinate> toShow() {
        Ship held = ghost != null ? ghost : board.preview();
        Coordinate centre = Objects.requireNonNullElse(watched, viewport.cursor());
        return held == null ? List.of(centre) : List.of(held.origin(), held.end(), centre);
    }

    boolean isGhostLegal() {
        Fleet fleet = board.fleet();
        return ghost != null && fleet != null && fleet.refusal(ghost).isEmpty();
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

    boolean isInLineWithCursor(Coordinate cell) {
        return pointer != null
                && ghost == null
                && (viewport.cursor().column() == cell.column()
                        || viewport.cursor().row() == cell.row());
    }

    int sea(Coordinate cell) {
        if (isInLineWithCursor(cell)) {
            return Palette.SEA_LIT;
        }
        boolean odd = (cell.column() + cell.row()) % 2 == 1;
        return active ? odd ? Palette.SEA_OTHER : Palette.SEA : odd ? Palette.SEA_IDLE_OTHER : Palette.SEA_IDLE;
    }
}

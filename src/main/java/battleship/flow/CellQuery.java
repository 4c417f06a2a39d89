package battleship.flow;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Board;
import battleship.flow.scene.Notice;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Refusal;
import java.util.List;

/** Tells what is known of a cell, a row or a column. It reads the view, so it can tell no more than the board shows. */
final class CellQuery {
    private CellQuery() {}

    static Notice report(View view, Intent.Look look) {
        if (!(view instanceof View.WithBoards withBoards)) {
            return Notice.Rejection.NOT_NOW;
        }
        Board board = withBoards.boards().focused();
        List<Coordinate> cells = board.size().cells().stream()
                .filter(cell -> look.column() == null || look.column() == cell.column())
                .filter(cell -> look.row() == null || look.row() == cell.row())
                .toList();
        return cells.isEmpty() ? new Notice.Refused(new Refusal.Outside(board.size())) : new Notice.Known(board, cells);
    }
}

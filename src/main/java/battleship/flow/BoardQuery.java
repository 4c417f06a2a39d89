package battleship.flow;

import battleship.flow.report.SpokenBoard;
import battleship.flow.scene.Board;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Refusal;
import java.util.List;

/** Answers {@code look} and {@code status}. It reads only the view, so it cannot reveal a hidden ship. */
final class BoardQuery {

    private BoardQuery() {}

    static Notice answer(Intent intent, View view) {
        if (!(view instanceof View.WithBoards withBoards)) {
            return Message.problem("noBoard");
        }
        Board board = withBoards.boards().focused();
        if (intent instanceof Intent.Look look) {
            return cells(board, look);
        }
        if (view instanceof View.Placement placement) {
            return new SpokenBoard.Placed(placement.fleet());
        }
        return intent == Command.LOOK ? new SpokenBoard.Survey(board) : new SpokenBoard.Status(withBoards.boards());
    }

    private static Notice cells(Board board, Intent.Look look) {
        List<Coordinate> cells = board.size().cells().stream()
                .filter(cell -> look.column() == null || look.column() == cell.column())
                .filter(cell -> look.row() == null || look.row() == cell.row())
                .toList();
        return cells.isEmpty() ? Message.refused(Refusal.outside(board.size())) : new Notice.Known(board, cells);
    }
}

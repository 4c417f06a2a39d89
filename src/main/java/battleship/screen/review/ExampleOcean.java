package battleship.screen.review;

import battleship.flow.scene.Boards;
import battleship.game.Size;
import battleship.review.ShotReview;
import battleship.screen.board.BoardLook;
import battleship.screen.board.BoardPanel;
import battleship.screen.board.CellShape;
import battleship.screen.board.Grid;
import battleship.screen.board.Panel;
import battleship.screen.board.Viewport;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.theme.Ink;

/** A small picture of what a shooter knew before a weak shot, which is marked. The better cell is theirs to find. */
record ExampleOcean(Frame frame, Boards position, ShotReview shot) {
    /** The row numbers and a space. */
    private static final int LABEL_COLUMNS = 3;

    /** The caption and the column letters. */
    private static final int LABEL_ROWS = 2;

    private static final int WIDEST_WITH_WIDE_CELLS = 10;

    private Size size() {
        return position.rules().size();
    }

    private CellShape shape() {
        return new CellShape(size().width() <= WIDEST_WITH_WIDE_CELLS ? 3 : 2, 1);
    }

    private String caption() {
        return frame.texts().say("coach.position", shot.volley() + 1);
    }

    int columns() {
        return LABEL_COLUMNS
                + Math.max(size().width() * shape().width(), caption().length());
    }

    int rows() {
        return LABEL_ROWS + size().height();
    }

    void draw(Area area) {
        Area rows = area.below(LABEL_ROWS).top(size().height());
        Area cells = rows.after(LABEL_COLUMNS).left(size().width() * shape().width());
        BoardLook look = BoardLook.of(position.focused(), new Viewport(size()), true);
        Grid grid = new BoardPanel(frame, look, new Panel(shape(), Area.NONE, cells, rows.left(2), Area.NONE)).draw();
        frame.canvas().write(area.top(1).after(LABEL_COLUMNS), caption(), Ink.FAINT);
        Area fired = grid.areaOf(shot.shot().cell());
        frame.canvas().fill(fired, " ", Ink.ILLEGAL);
        frame.canvas().centre(fired, "?", Ink.ILLEGAL);
    }
}

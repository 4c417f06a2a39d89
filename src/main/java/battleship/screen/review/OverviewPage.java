package battleship.screen.review;

import battleship.flow.Command;
import battleship.flow.report.ReviewReport;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Side;
import battleship.game.Size;
import battleship.review.ShotReview;
import battleship.screen.art.Area;
import battleship.screen.board.CellShape;
import battleship.screen.board.Panel;
import battleship.screen.report.ReportBox;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.HitMap;
import battleship.screen.widget.Keys;
import battleship.screen.widget.ListWidget;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.OceanPage;
import battleship.terminal.Input;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;

/** The first page of a review. The verdict is on top, with an ocean, a tip, the figures and the race chart below. */
public final class OverviewPage extends OceanPage<View.Overview> {
    private static final int WIDEST = 104;
    private static final int LEAST_TEXT_COLUMNS = 35;
    private static final int USUAL_TEXT_ROWS = 17;
    private static final int NUMBER_COLUMNS = 3;
    private static final int GAP = 2;

    /** The rows taken by an ocean's title and its column letters. */
    private static final int LABEL_ROWS = 2;

    private static final List<CellShape> SHAPES =
            List.of(new CellShape(4, 2), new CellShape(3, 1), new CellShape(2, 1));

    private final ListWidget list = withList(ListWidget.toRead());

    public OverviewPage(Scene scene) {
        super(scene);
        ShotReview lesson = view().lesson();
        if (lesson != null) {
            // An ocean that has to scroll starts midway between the two marked cells.
            int row = (lesson.shot().cell().row() + lesson.bestCell().row()) / 2;
            viewport().moveTo(new Coordinate(0, row));
        }
    }

    @Override
    public boolean continuesWith(View next) {
        return next instanceof View.Overview later && later.learner() == view().learner();
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("review.title");
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        return List.of(NewsLine.advice(new ReviewReport(frame.texts(), view()).footnote()));
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        if (view().mostShots() > 0) {
            keys.answer("firstMove", Command.FIRST, Input.Key.HOME);
        }
        if (view().mostShots() > 0 && view().firstMove() == null) {
            keys.answer("lastMove", Command.PREVIOUS, Input.Key.LEFT);
        }
    }

    @Override
    public Area draw(Frame frame, Area body) {
        ReviewReport report = new ReviewReport(frame.texts(), view());
        Area room = body.above(Footer.USUAL_ROWS).centre(WIDEST, body.height());
        List<String> verdict = TerminalText.wrap(report.verdict(), room.width() - 2);
        CellShape shape = largestShape(room.below(verdict.size() + 1));
        int rows = Math.max(USUAL_TEXT_ROWS, LABEL_ROWS + size().height() * shape.height());
        Area page = room.centre(room.width(), verdict.size() + 1 + rows);

        Side winner = view().winner();
        Ink band = winner == null ? Ink.BUTTON : Ink.bandOf(winner);
        frame.canvas().fill(page.top(verdict.size()), " ", band);
        frame.centre(page, verdict, band);
        Area rest = page.below(verdict.size() + (page.height() > USUAL_TEXT_ROWS ? 1 : 0));
        drawOcean(frame, rest.left(columnsOf(shape)), shape);
        ReportBox.drawWithoutBorder(frame, rest.after(columnsOf(shape) + GAP), report.blocks(), list);
        return Footer.under(page, body);
    }

    private CellShape largestShape(Area room) {
        return SHAPES.stream()
                .filter(shape -> columnsOf(shape) + GAP + LEAST_TEXT_COLUMNS <= room.width())
                .filter(shape -> shape.height() == 1 || LABEL_ROWS + size().height() * shape.height() <= room.height())
                .findFirst()
                .orElse(new CellShape(1, 1));
    }

    private void drawOcean(Frame frame, Area area, CellShape shape) {
        Area rows = area.below(LABEL_ROWS).top(size().height() * shape.height());
        drawOne(
                frame,
                look(),
                new Panel(shape, area.top(1).after(1), rows.after(NUMBER_COLUMNS), rows.left(2), Area.NONE));
    }

    private int columnsOf(CellShape shape) {
        return NUMBER_COLUMNS + size().width() * shape.width();
    }

    private Size size() {
        return boards().rules().size();
    }
}

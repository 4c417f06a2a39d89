package battleship.screen.review;

import battleship.flow.intent.Command;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.canvas.Area;
import battleship.screen.input.HitMap;
import battleship.screen.input.Keys;
import battleship.screen.page.Page;
import battleship.screen.review.Column.Need;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.terminal.input.Input;
import battleship.text.ReviewText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;

/** The review's summary: the verdict and each side's skill, luck and hiding place, above a chart of the race. */
public final class ReviewSummaryPage extends Page<View.ReviewSummary> {
    private static final int WIDTH = 100;
    private static final int HEIGHT = 26;

    public ReviewSummaryPage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return texts.say("review.title");
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        String footnote = new ReviewText(frame.texts()).footnote(view());
        return List.of(new NewsLine(
                view().winner() == null ? frame.texts().say("end.unfinished") + " " + footnote : footnote, Ink.PLAIN));
    }

    @Override
    protected void bind(Keys keys, HitMap map) {
        if (view().mostShots() > 0) {
            keys.answer("lastMove", Command.PREVIOUS, Input.Key.LEFT)
                    .answer("firstMove", Command.FIRST, Input.Key.HOME);
        }
    }

    @Override
    public Area draw(Frame frame, Area body) {
        Area whole = body.above(Footer.USUAL_ROWS).centre(WIDTH, HEIGHT);
        Column verdict = new Column(frame, whole.width() - 2)
                .paragraph(Need.ALWAYS, new ReviewText(frame.texts()).verdict(view()), Ink.STRONG);
        verdict.draw(whole.inset(1, 0));
        Area page = whole.below(verdict.rowsWithin(whole.height()));
        int width = page.width() / 2;
        Pair<Column> figures = Pair.of(side -> figures(frame, side, width - 4));
        int rows = 2
                + Math.max(
                        figures.one().rowsWithin(page.height() - 2),
                        figures.two().rowsWithin(page.height() - 2));
        for (Side side : Side.values()) {
            String title = RaceChart.MARKERS.get(side) + " "
                    + frame.texts().name(view().boards().seat(side));
            Area box = page.after(side.ordinal() * width).left(width).top(rows);
            figures.get(side).draw(frame.canvas().box(box, title, Ink.of(side)).inset(1, 0));
        }
        if (page.height() - rows >= RaceChart.MIN_ROWS && view().mostShots() > 0) {
            new RaceChart(frame, view()).draw(page.below(rows));
        }
        return Footer.under(page, body);
    }

    private Column figures(Frame frame, Side side, int width) {
        ReviewText words = new ReviewText(frame.texts());
        Column column = new Column(frame, width);
        for (List<String> group : List.of(words.shooting(view(), side), words.hiding(view(), side))) {
            for (int i = 0; i < group.size(); i++) {
                column.paragraph(i == 0 ? Need.ALWAYS : Need.HIGH, group.get(i), i == 0 ? Ink.STRONG : Ink.PLAIN);
            }
        }
        return column;
    }
}

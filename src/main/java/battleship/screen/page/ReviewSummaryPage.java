package battleship.screen.page;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.screen.widget.Frame;
import battleship.screen.widget.NewsLine;
import battleship.screen.widget.PromptAreas;
import battleship.terminal.input.Input;
import battleship.text.ReviewText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The review's summary: skill and luck side by side, above a chart of the race. */
record ReviewSummaryPage(View.ReviewSummary view) implements Page {
    private static final int WIDTH = 100;
    private static final int HEIGHT = 26;
    private static final int SUMMARY_ROWS = 9;
    private static final int AXIS_WIDTH = 5;
    private static final Pair<String> MARKERS = new Pair<>("●", "○");

    @Override
    public String heading(Translations texts) {
        return texts.say("review.title");
    }

    @Override
    public String keys(Frame frame) {
        return "replay";
    }

    @Override
    public List<NewsLine> lines(Frame frame) {
        return List.of(new NewsLine(new ReviewText(frame.texts()).footnote(view.summaries()), Ink.PLAIN));
    }

    @Override
    public @Nullable Intent onKey(Input.Key key, boolean repeated, Frame frame) {
        return key == Input.Key.LEFT
                ? Command.PREVIOUS
                : key == Input.Key.HOME ? Command.FIRST : Page.super.onKey(key, repeated, frame);
    }

    @Override
    public PromptAreas draw(Frame frame, Area body) {
        Area page = body.above(PromptAreas.USUAL_ROWS).centre(WIDTH, HEIGHT);
        for (Side side : Side.values()) {
            Area box = page.after(side.ordinal() * (page.width() / 2))
                    .left(page.width() / 2)
                    .top(SUMMARY_ROWS);
            Area inside = frame.canvas()
                    .box(
                            box,
                            MARKERS.get(side) + " "
                                    + frame.texts().name(view.boards().seat(side)),
                            Ink.of(side))
                    .inset(1, 0);
            List<String> lines =
                    new ReviewText(frame.texts()).summary(view.summaries().get(side));
            for (int i = 0; i < lines.size(); i++) {
                frame.canvas().write(inside.row(i), lines.get(i), i < 2 ? Ink.STRONG : Ink.PLAIN);
            }
        }
        race(frame, page.below(SUMMARY_ROWS));
        return PromptAreas.under(page, body);
    }

    private void race(Frame frame, Area area) {
        Canvas canvas = frame.canvas();
        Area inside = canvas.box(area, frame.texts().say("review.race"), Ink.FAINT);
        Area plot = inside.after(AXIS_WIDTH).left(inside.width() - AXIS_WIDTH - 1);
        int shots = view.mostShots();
        int goal = view.boards().rules().ships().cells();
        canvas.write(inside, TextLayout.padLeft(String.valueOf(goal), AXIS_WIDTH - 1), Ink.FAINT);
        canvas.write(inside.lastRows(1), TextLayout.padLeft("0", AXIS_WIDTH - 1), Ink.FAINT);
        String end = " " + frame.texts().say("review.after", shots) + " ";
        canvas.write(area.right() - 1 - TextLayout.width(end), area.bottom() - 1, end, Ink.FAINT);
        // The two players take turns at the columns, so that neither curve hides the other.
        for (int x = 0; x < plot.width() && shots > 0; x++) {
            Side side = Side.values()[x % 2];
            int shot = Math.min(shots, (int) Math.round((x + 1.0) * shots / (plot.width() - 1)));
            if (shot <= view.summaries().get(side).shots() + 1) {
                int height = (view.hitsAfter(side, shot) * (plot.height() - 1) + goal / 2) / goal;
                canvas.write(plot.x() + x, plot.bottom() - 1 - height, MARKERS.get(side), Ink.of(side));
            }
        }
    }
}

package battleship.screen;

import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.text.ReviewText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.List;

/** The review's summary: skill and luck side by side, above a chart of the race. */
record VerdictPage(Frame frame, View.ReviewSummary verdict) {
    private static final int WIDTH = 100;
    private static final int HEIGHT = 26;
    private static final int SUMMARY_ROWS = 9;
    private static final int AXIS_WIDTH = 5;
    private static final Pair<String> MARKERS = new Pair<>("●", "○");
    private static final Pair<Ink> INKS = new Pair<>(Ink.ACCENT, Ink.ERROR);

    void draw(Area body) {
        Area page = body.centre(WIDTH, HEIGHT);
        for (Side side : Side.values()) {
            Area box =
                    new Area(page.x() + side.ordinal() * (page.width() / 2), page.y(), page.width() / 2, SUMMARY_ROWS);
            String title =
                    MARKERS.get(side) + " " + frame.texts().name(verdict.boards().seat(side));
            Area inside =
                    frame.canvas().box(box, title, side == verdict.winner()).inset(1, 0);
            frame.canvas().write(box.x() + 2, box.y(), MARKERS.get(side), INKS.get(side));
            List<String> lines =
                    new ReviewText(frame.texts()).summary(verdict.summaries().get(side));
            for (int i = 0; i < lines.size(); i++) {
                frame.canvas().write(inside.below(i), lines.get(i), i < 2 ? Ink.STRONG : Ink.PLAIN);
            }
        }
        race(page.below(SUMMARY_ROWS));
    }

    private void race(Area area) {
        Canvas canvas = frame.canvas();
        Area inside = canvas.box(area, frame.texts().say("review.race"), false);
        Area plot = new Area(inside.x() + AXIS_WIDTH, inside.y(), inside.width() - AXIS_WIDTH - 1, inside.height());
        int shots = verdict.mostShots();
        int goal = verdict.boards().rules().ships().cells();
        canvas.write(inside.x(), plot.y(), TextLayout.padLeft(String.valueOf(goal), AXIS_WIDTH - 1), Ink.FAINT);
        canvas.write(inside.x(), plot.bottom() - 1, TextLayout.padLeft("0", AXIS_WIDTH - 1), Ink.FAINT);
        String end = " " + frame.texts().say("review.after", shots) + " ";
        canvas.write(area.right() - 1 - TextLayout.width(end), area.bottom() - 1, end, Ink.FAINT);
        // The two players take turns at the columns, so that neither curve hides the other.
        for (int x = 0; x < plot.width() && shots > 0; x++) {
            Side side = Side.values()[x % 2];
            int shot = Math.min(shots, (int) Math.round((x + 1.0) * shots / (plot.width() - 1)));
            if (shot <= verdict.summaries().get(side).shots() + 1) {
                int height = (verdict.hitsAfter(side, shot) * (plot.height() - 1) + goal / 2) / goal;
                canvas.write(plot.x() + x, plot.bottom() - 1 - height, MARKERS.get(side), INKS.get(side));
            }
        }
    }
}

package battleship.screen.review;

import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.canvas.Area;
import battleship.screen.canvas.Canvas;
import battleship.screen.widget.Frame;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import battleship.theme.Palette;

/** Each side's hits, shot after shot. */
record RaceChart(Frame frame, View.ReviewSummary view) {
    static final int MIN_ROWS = 5;
    static final Pair<String> MARKERS = new Pair<>("●", "○");
    private static final int AXIS_WIDTH = 5;

    void draw(Area area) {
        Canvas canvas = frame.canvas();
        Area inside = canvas.box(area, frame.texts().say("review.race"), Ink.FAINT);
        Area plot = inside.after(AXIS_WIDTH).left(inside.width() - AXIS_WIDTH - 1);
        canvas.write(inside, TextLayout.padLeft(String.valueOf(goal()), AXIS_WIDTH - 1), Ink.FAINT);
        canvas.write(inside.lastRows(1), TextLayout.padLeft("0", AXIS_WIDTH - 1), Ink.FAINT);
        String end = " " + frame.texts().count(view.mostShots(), "shots") + " ";
        canvas.write(area.right() - 1 - TextLayout.width(end), area.bottom() - 1, end, Ink.FAINT);
        for (int x = 0; x < plot.width(); x++) {
            // The sides take turns at being in front, so that neither curve hides the other.
            Side front = Side.values()[x % 2];
            if (frame.style().hasPixels()) {
                pixels(plot, x, front.other());
                pixels(plot, x, front);
            } else if (hasFired(plot, x, front)) {
                canvas.write(
                        plot.x() + x,
                        plot.bottom() - 1 - height(plot, x, front, plot.height()),
                        MARKERS.get(front),
                        Ink.of(front));
            }
        }
    }

    private void pixels(Area plot, int x, Side side) {
        int steps = 2 * plot.height();
        int from = height(plot, Math.max(0, x - 1), side, steps);
        for (int y = from; hasFired(plot, x, side) && y <= height(plot, x, side, steps); y++) {
            frame.canvas().pixel(plot.x() + x, 2 * plot.bottom() - 1 - y, Palette.of(side));
        }
    }

    private boolean hasFired(Area plot, int x, Side side) {
        return shotAt(plot, x) <= view.summaries().get(side).shots();
    }

    private int shotAt(Area plot, int x) {
        return x * (view.mostShots() + 1) / plot.width();
    }

    private int height(Area plot, int x, Side side, int steps) {
        return (view.hitsAfter(side, shotAt(plot, x)) * (steps - 1) + goal() / 2) / goal();
    }

    private int goal() {
        return view.boards().rules().ships().cells();
    }
}

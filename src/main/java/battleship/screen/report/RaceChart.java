package battleship.screen.report;

import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.art.Canvas;
import battleship.screen.widget.Frame;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.util.function.IntUnaryOperator;

/** Draws each side's hits, shot after shot, as two lines under a legend. */
record RaceChart(Frame frame, View.Overview view) {
    private static final int FEWEST_ROWS = 3;
    private static final int MOST_ROWS = 12;
    private static final Pair<String> MARKERS = new Pair<>("●", "○");

    Canvas draw(Area room) {
        Canvas canvas = new Canvas(room.width(), Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, room.height())));
        Area plot = canvas.area().below(1);

        Area legend = canvas.write(canvas.area(), frame.texts().say("review.race"), Ink.FAINT);
        for (Side side : Side.values()) {
            int columnsForName = legend.width() / (side == Side.ONE ? 2 : 1) - "  ● 17".length();
            String name = TerminalText.fit(frame.texts().name(view.boards().seat(side)), columnsForName);
            String mark = frame.style().hasPixels() ? "" : MARKERS.get(side);
            int hits = view.summaries().get(side).hitsAfter(view.mostShots());
            legend = canvas.write(legend.after(2), mark + name + " " + hits, Ink.of(side));
        }
        for (int x = 0; x < plot.width(); x++) {
            // The sides take turns at being in front, so that neither line hides the other.
            Side front = Side.values()[x % 2];
            drawColumn(canvas, plot, x, front.other());
            drawColumn(canvas, plot, x, front);
        }
        String length = frame.texts().count(view.mostShots(), "shots");
        canvas.write(plot.lastRows(1).lastColumns(TerminalText.width(length)), length, Ink.FAINT);
        return canvas;
    }

    private void drawColumn(Canvas canvas, Area plot, int x, Side side) {
        int perRow = frame.style().hasPixels() ? 2 : 1;
        int top = plot.height() * perRow - 1;
        int goal = view.boards().rules().ships().cells();
        IntUnaryOperator heightAt = column -> Math.round((float) top
                * view.summaries().get(side).hitsAfter(column * (view.mostShots() + 1) / plot.width())
                / goal);
        for (int y = heightAt.applyAsInt(Math.max(0, x - 1)); y <= heightAt.applyAsInt(x); y++) {
            if (frame.style().hasPixels()) {
                canvas.pixel(x, 2 * plot.bottom() - 1 - y, Palette.of(side));
            } else {
                canvas.write(x, plot.bottom() - 1 - y, MARKERS.get(side), Ink.of(side));
            }
        }
    }
}

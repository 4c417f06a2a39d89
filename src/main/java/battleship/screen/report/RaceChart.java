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

/** Draws each side's hits, shot after shot, as two lines under a legend. */
record RaceChart(Frame frame, View.Overview view) {
    private static final int FEWEST_ROWS = 3;
    private static final int MOST_ROWS = 12;
    private static final Pair<String> MARKERS = new Pair<>("●", "○");

    Canvas draw(Area room) {
        String length = frame.texts().count(view.mostShots(), "shots");
        int rows = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, room.height()));
        // The label stands in the bottom right corner. If a line runs there, the label gets a row of its own.
        int labelRows = runsUnderLabel(new Area(0, 1, room.width(), rows - 1), length) ? 1 : 0;
        Canvas canvas = new Canvas(room.width(), Math.max(rows, FEWEST_ROWS + labelRows));
        Area plot = canvas.area().below(1).above(labelRows);

        Area legend = canvas.write(canvas.area(), frame.texts().say("review.race"), Ink.FAINT);
        for (Side side : Side.values()) {
            int columnsForName = legend.width() / (side == Side.ONE ? 2 : 1) - "  ● ×17".length();
            String name = TerminalText.fit(frame.texts().name(view.boards().seat(side)), columnsForName);
            String mark = frame.style().hasPixels() ? "" : MARKERS.get(side);
            int hits = view.summaries().get(side).hitsAfter(view.mostShots());
            legend = canvas.write(legend.after(2), mark + name + " ×" + hits, Ink.of(side));
        }
        for (int x = 0; x < plot.width(); x++) {
            // The two lines take turns at being in front, so that neither hides the other.
            Side front = Side.values()[x % 2];
            drawColumn(canvas, plot, x, front.other());
            drawColumn(canvas, plot, x, front);
        }
        canvas.write(canvas.area().lastRows(1).lastColumns(TerminalText.width(length)), length, Ink.FAINT);
        return canvas;
    }

    private boolean runsUnderLabel(Area plot, String label) {
        // The lines never fall, so they are lowest where they reach the label.
        int x = plot.width() - TerminalText.width(label) - 1;
        return Math.min(heightAt(plot, x, Side.ONE), heightAt(plot, x, Side.TWO)) < pointsPerRow();
    }

    private int pointsPerRow() {
        return frame.style().hasPixels() ? 2 : 1;
    }

    /** The height of a side's line in that column, in points above the bottom of the plot. */
    private int heightAt(Area plot, int x, Side side) {
        int top = plot.height() * pointsPerRow() - 1;
        int hits = view.summaries().get(side).hitsAfter(Math.max(0, x) * (view.mostShots() + 1) / plot.width());
        return Math.round((float) top * hits / view.boards().rules().ships().cells());
    }

    private void drawColumn(Canvas canvas, Area plot, int x, Side side) {
        for (int y = heightAt(plot, x - 1, side); y <= heightAt(plot, x, side); y++) {
            if (frame.style().hasPixels()) {
                canvas.pixel(x, 2 * plot.bottom() - 1 - y, Palette.of(side));
            } else {
                canvas.write(x, plot.bottom() - 1 - y, MARKERS.get(side), Ink.of(side));
            }
        }
    }
}

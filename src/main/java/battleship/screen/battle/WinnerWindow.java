package battleship.screen.battle;

import battleship.flow.report.Block;
import battleship.flow.report.EndingReport;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.screen.art.Area;
import battleship.screen.art.BigText;
import battleship.screen.art.Blast;
import battleship.screen.art.Canvas;
import battleship.screen.widget.Control;
import battleship.screen.widget.Frame;
import battleship.text.BlockLines;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.util.List;

/** The window that announces the winner. It has fireworks, unless the player at this terminal has lost. */
record WinnerWindow(View.Ending ending) {
    static final int FIREWORKS_MILLIS = 3000;

    /** Identifies the button that closes the window. */
    static final String CLOSE = "fleets";

    private static final int ROWS_AROUND_LINES = 5;
    private static final int SIDE_COLUMNS = 8;
    private static final int ROCKETS = 14;
    private static final int ROCKET_MILLIS = 900;
    private static final int[] SPARKS = {Palette.YELLOW, Palette.SKY, Palette.LIGHT_RED, Palette.GREEN};

    /** The winner of a match gets a shorter headline, because the whole sentence is too long for large letters. */
    private String headline(Translations texts) {
        return ending.endsMatch() && ending.boards().isHotSeat()
                ? texts.say("match.headline", ending.boards().seat(ending.winner()))
                : new EndingReport(texts, ending).banner();
    }

    /** Returns the longest summary that leaves room for the headline and the button. */
    private List<BlockLines.Line> linesFor(Area room, Translations texts) {
        BlockLines layout = new BlockLines(room.width() - SIDE_COLUMNS);
        List<BlockLines.Line> lines = List.of();
        for (List<Block.Paragraph> summary : new EndingReport(texts, ending).summaries()) {
            lines = summary.stream().flatMap(layout::lines).toList();
            // The smallest headline has three rows. It may take the empty row above the button, but not a row of text.
            if (lines.size() + ROWS_AROUND_LINES + 2 <= room.height()) {
                break;
            }
        }
        return lines;
    }

    void draw(Frame frame, Area room) {
        Canvas canvas = frame.canvas();
        canvas.dim(room);
        if (!ending.isDefeat() && frame.scene().settings().isOn(Setting.ANIMATION)) {
            fireworks(frame, room);
        }
        List<BlockLines.Line> lines = linesFor(room, frame.texts());
        List<String> headline = BigText.lines(
                headline(frame.texts()), room.inset(3, 0).above(lines.size() + ROWS_AROUND_LINES), frame.style());
        List<String> texts = lines.stream().map(BlockLines.Line::text).toList();
        int width = Math.max(TerminalText.widest(headline), TerminalText.widest(texts)) + SIDE_COLUMNS;
        Area inside = canvas.box(
                room.centre(width, headline.size() + lines.size() + ROWS_AROUND_LINES),
                "",
                ending.isDefeat() ? Ink.HIT_TEXT : Ink.of(ending.winner()));
        Ink ink = ending.isDefeat() ? Ink.BAD_NEWS : Ink.bandOf(ending.winner());
        BigText.draw(canvas, inside.top(headline.size()), headline, ink, frame.style());
        for (int i = 0; i < lines.size(); i++) {
            canvas.centre(
                    inside.row(headline.size() + 1 + i),
                    texts.get(i),
                    Ink.of(lines.get(i).tone()));
        }
        String label = frame.texts().say("button.fleets");
        Area button = inside.lastRows(1).centre(TerminalText.width(label) + 2, 1);
        frame.button(new Control(Control.Kind.BUTTON, CLOSE, button, null), label);
    }

    private void fireworks(Frame frame, Area room) {
        for (int rocket = 0; rocket < ROCKETS; rocket++) {
            // The rockets alternate between the left and the right, where the window hides them least.
            double across = rocket % 2 * 0.66 + 0.04 + 0.26 * Blast.scatter(rocket, 0);
            int x = room.x() + (int) (across * room.width());
            int y = room.y() + (int) (Blast.scatter(rocket, 1) * room.height());
            double time =
                    (frame.elapsed() - (double) rocket * (FIREWORKS_MILLIS - ROCKET_MILLIS) / ROCKETS) / ROCKET_MILLIS;
            int colour = rocket % 3 == 0 ? Palette.of(ending.winner()) : SPARKS[rocket % SPARKS.length];
            new Blast(frame.canvas().clippedTo(room), frame.style(), new Area(x, y, 1, 1))
                    .firework(time, Math.max(8, room.height() / 2.5), colour);
        }
    }
}

package battleship.plain;

import battleship.flow.scene.Boards;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.text.ReportText;
import battleship.text.ReviewText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the review's summary on a page: each side's skill and luck, and the race between them. */
record ReviewSummaryText(TextPage page, Translations texts, boolean speech) {
    private static final int RACE_STEPS = 8;
    private static final int RACE_WIDTH = 24;

    void write(View.ReviewSummary summary) {
        ReviewText commentary = new ReviewText(texts);
        page.say(texts.say("review.title"), Ink.ACCENT);
        page.say(new ReportText(texts).outcome(summary.boards(), summary.winner(), summary.resigned()), Ink.PLAIN);
        for (Side side : Side.values()) {
            page.gap();
            page.say(texts.name(summary.boards().seat(side)), Ink.of(side));
            Stream.concat(commentary.shooting(summary, side).stream(), commentary.hiding(summary, side).stream())
                    .forEach(line -> page.say("  " + line, Ink.PLAIN));
        }
        page.gap();
        race(summary);
        page.say(commentary.footnote(summary), Ink.FAINT);
    }

    private void race(View.ReviewSummary summary) {
        Boards boards = summary.boards();
        int shots = summary.mostShots();
        List<List<String>> chart = new ArrayList<>();
        chart.add(List.of("", texts.name(boards.seat(Side.ONE)), texts.name(boards.seat(Side.TWO))));
        int steps = Math.min(RACE_STEPS, shots);
        for (int step = 1; step <= steps; step++) {
            int shot = shots * step / steps;
            List<String> row = new ArrayList<>(List.of(texts.say("review.after", shot)));
            for (Side side : Side.values()) {
                int hits = summary.hitsAfter(side, shot);
                int filled = hits * RACE_WIDTH / boards.rules().ships().cells();
                row.add(
                        speech
                                ? texts.say("review.hits", boards.seat(side), hits)
                                : "█".repeat(filled) + "░".repeat(RACE_WIDTH - filled) + " " + hits);
            }
            chart.add(row);
        }
        if (steps > 0) {
            page.say(texts.say("review.race"), Ink.STRONG);
            page.sayAll(TextLayout.table(speech ? chart.subList(1, chart.size()) : chart));
        }
    }
}

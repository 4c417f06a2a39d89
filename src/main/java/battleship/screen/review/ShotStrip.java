package battleship.screen.review;

import battleship.flow.intent.Intent;
import battleship.review.CellRating;
import battleship.review.ShotReview;
import battleship.review.Summary;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.screen.widget.Frame;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.List;
import java.util.stream.Stream;

/** One player's shots in order, a character each, above a count of each grade. A click on a mistake opens it. */
record ShotStrip(Frame frame, Summary summary, int width) {
    private static final int GAP = 2;

    private enum ShotMark {
        BEST("●", Ink.GOOD),
        GOOD("○", Ink.PLAIN),
        WEAK("-", Ink.PLAIN),
        LUCKY("!", Ink.ACCENT),
        MISTAKE("?", Ink.ERROR);

        private final String symbol;

        @SuppressWarnings("ImmutableEnumChecker") // An ink never changes.
        private final Ink ink;

        ShotMark(String symbol, Ink ink) {
            this.symbol = symbol;
            this.ink = ink;
        }

        static ShotMark of(ShotReview rating) {
            if (rating.cellRating().mistake().isPresent()) {
                return rating.isLucky() ? LUCKY : MISTAKE;
            }
            return rating.cellRating().grade() == CellRating.Grade.BEST ? BEST : rating.isWeak() ? WEAK : GOOD;
        }
    }

    /** What a click on that mistake answers. */
    static Intent retry(ShotReview mistake) {
        return new Intent.Retry(mistake.volley() + 1, mistake.shot().cell());
    }

    int rows() {
        return rowsOf(summary.shots(), width) + rowsOf(ShotMark.values().length, countsInARow());
    }

    void draw(Area area) {
        List<ShotReview> ratings = summary.ratings();
        for (int i = 0; i < ratings.size(); i++) {
            ShotMark grade = ShotMark.of(ratings.get(i));
            Area place = area.row(i / width).after(i % width).left(1);
            frame.canvas().write(place, grade.symbol, grade.ink);
            if (grade == ShotMark.MISTAKE) {
                frame.controls().add(new Control(Control.Kind.BUTTON, null, place, retry(ratings.get(i)), null, null));
            }
        }
        Area counts = area.below(rowsOf(ratings.size(), width));
        for (ShotMark grade : ShotMark.values()) {
            Area place =
                    counts.row(grade.ordinal() / countsInARow()).after(grade.ordinal() % countsInARow() * countWidth());
            frame.canvas()
                    .write(frame.canvas().write(place, grade.symbol, grade.ink).after(1), count(grade), Ink.FAINT);
        }
    }

    private String count(ShotMark grade) {
        return frame.texts()
                .say(
                        "tally." + grade.name(),
                        summary.ratings().stream()
                                .filter(rating -> ShotMark.of(rating) == grade)
                                .count());
    }

    private int countWidth() {
        return TextLayout.widest(Stream.of(ShotMark.values()).map(this::count).toList()) + 2 + GAP;
    }

    private int countsInARow() {
        int fit = (width + GAP) / countWidth();
        return fit >= ShotMark.values().length ? ShotMark.values().length : Math.max(1, Math.min(3, fit));
    }

    private static int rowsOf(int items, int inARow) {
        return (items + inARow - 1) / inARow;
    }
}

package battleship.screen;

import battleship.flow.scene.Notice;
import battleship.flow.scene.View;
import battleship.game.Refusal;
import battleship.game.Ship;
import battleship.game.Shot;
import battleship.review.Rating;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.RefusalText;
import battleship.text.ReviewText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows above the question: the latest news, then what is wrong or what may be done. */
final class Messages {
    private static final int MAX_ROWS = 5;

    private record Line(String text, Ink ink) {}

    private final Frame frame;
    private final int width;
    private final List<Line> lines = new ArrayList<>();

    private Messages(Frame frame, int width) {
        this.frame = frame;
        this.width = width;
    }

    /** Draws at the bottom of the area, and borrows rows from the page only when the usual ones cannot hold the news. */
    static void draw(Frame frame, Area area, int usualRows) {
        Messages messages = new Messages(frame, area.width());
        messages.gather(usualRows, false);
        if (messages.lines.size() > usualRows) {
            messages.lines.clear();
            messages.gather(usualRows, true);
        }
        int count = Math.min(MAX_ROWS, messages.lines.size());
        for (int i = 0; i < count; i++) {
            Line line = messages.lines.get(messages.lines.size() - count + i);
            Area row = area.row(area.height() - count + i);
            frame.canvas().fill(row.inset(-1, 0), " ", Ink.PLAIN);
            frame.canvas().write(row, line.text(), line.ink());
        }
    }

    private void gather(int rows, boolean briefly) {
        Desk desk = frame.desk();
        NoticeText narrator = new NoticeText(frame.texts());
        Line objection = objection();
        for (Notice notice :
                briefly ? merged(frame.scene().notices()) : frame.scene().notices()) {
            boolean outdated = notice instanceof Notice.Problem && desk.hasMoved();
            if (notice instanceof Notice.Fired fired && briefly && fired.shots().size() > 1) {
                add(new Line(narrator.tally(fired), Symbols.inkOf(notice)), true);
            } else if (!(notice instanceof Notice.Report) && !outdated) {
                add(new Line(narrator.tell(notice).get(0), Symbols.inkOf(notice)), briefly);
            }
        }
        if (objection != null && (desk.hasMoved() || !frame.scene().hasProblem())) {
            makeRoom(rows - TextLayout.wrap(objection.text(), width).size());
            add(objection, false);
        }
        for (Line advice : advice()) {
            if (lines.size() + TextLayout.wrap(advice.text(), width).size() <= rows || advice.ink() != Ink.FAINT) {
                add(advice, false);
            }
        }
    }

    private void makeRoom(int rows) {
        while (lines.size() > Math.max(0, rows)) {
            lines.remove(0);
        }
    }

    /** Joins each run of volleys by one shooter; the log keeps them apart. */
    private static List<Notice> merged(List<Notice> notices) {
        List<Notice> merged = new ArrayList<>();
        for (Notice notice : notices) {
            if (notice instanceof Notice.Fired fired
                    && !merged.isEmpty()
                    && merged.get(merged.size() - 1) instanceof Notice.Fired earlier
                    && earlier.shooter().side() == fired.shooter().side()) {
                List<Shot> shots = new ArrayList<>(earlier.shots());
                shots.addAll(fired.shots());
                merged.set(merged.size() - 1, new Notice.Fired(fired.shooter(), shots, earlier.before()));
            } else {
                merged.add(notice);
            }
        }
        return merged;
    }

    private void add(Line line, boolean mayShareRow) {
        String text = line.text();
        Line last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
        if (mayShareRow && last != null && last.ink() == Ink.STRONG && line.ink() == Ink.STRONG) {
            text = lines.remove(lines.size() - 1).text() + " " + text;
        }
        for (String row : text.isEmpty() ? List.<String>of() : TextLayout.wrap(text, width)) {
            lines.add(new Line(row, line.ink()));
        }
    }

    /** What is wrong with the last gesture, or with the place under the ghost ship. */
    private @Nullable Line objection() {
        Desk desk = frame.desk();
        if (!desk.complaint().isEmpty()) {
            return new Line(frame.advice(desk.complaint()), Ink.ERROR);
        }
        Ship ghost = desk.ghost();
        Refusal refusal = ghost != null && frame.scene().view() instanceof View.Placement placement
                ? placement.fleet().refusal(ghost).orElse(null)
                : null;
        return refusal == null ? null : new Line(new RefusalText(frame.texts()).refusal(refusal), Ink.ERROR);
    }

    private List<Line> advice() {
        Translations texts = frame.texts();
        View view = frame.scene().view();
        if (view instanceof View.Replay replay && replay.ratings().size() == 1) {
            Rating rating = replay.ratings().get(0);
            return List.of(
                    new Line(new ReviewText(texts).rating(rating), rating.impossible() ? Ink.ERROR : Ink.STRONG),
                    new Line(texts.say("replay.legend"), Ink.FAINT));
        }
        if (view instanceof View.ReviewSummary verdict) {
            return List.of(new Line(new ReviewText(texts).footnote(verdict.summaries()), Ink.PLAIN));
        }
        String advice = switch (frame.scene().question()) {
            case PLACE, PLACE_CELL -> frame.advice("screen.place");
            case SHOT, SALVO -> frame.advice("screen.aim", frame.desk().size().lastCell());
            case REPLAY -> texts.say("replay.legend");
            case NAME, SIZE, SHIP_COUNT, DIRECTION, SALVO_READY ->
                new PromptText(texts).advice(frame.scene().prompt());
            default -> "";
        };
        return List.of(new Line(advice, Ink.FAINT));
    }
}

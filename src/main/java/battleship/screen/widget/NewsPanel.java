package battleship.screen.widget;

import battleship.flow.scene.Notice;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.screen.canvas.Area;
import battleship.screen.page.Page;
import battleship.screen.page.Remark;
import battleship.text.NoticeText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rows above the question: what just happened, then what is wrong or what may be done. */
public final class NewsPanel {
    private static final int MAX_BORROWED_ROWS = 4;

    private NewsPanel() {}

    /** The page's own lines come after the scene's notices. */
    public static void draw(Frame frame, Area area, Page<?> page, List<NewsLine> ofPage) {
        if (area.height() == 0) {
            return;
        }
        List<NewsLine> rows = rows(frame, area, page, ofPage, false);
        rows = rows.size() > area.height() ? rows(frame, area, page, ofPage, true) : rows;
        int count = Math.min(area.height() + MAX_BORROWED_ROWS, rows.size());
        for (int i = 0; i < count; i++) {
            NewsLine line = rows.get(rows.size() - count + i);
            Area row = new Area(area.x(), area.bottom() - count + i, area.width(), 1);
            frame.canvas().fill(row, " ", Ink.PLAIN);
            frame.canvas().write(row, line.text(), line.ink());
        }
    }

    private static List<NewsLine> rows(Frame frame, Area area, Page<?> page, List<NewsLine> ofPage, boolean briefly) {
        List<NewsLine> lines = notices(frame, page.hasMovedOn(), briefly);
        Remark remark = page.remark();
        if (remark != null) {
            lines.add(new NewsLine(frame.advice(remark.key()), remark.ink()));
        }
        lines.addAll(ofPage);
        List<NewsLine> rows = new ArrayList<>();
        for (NewsLine line : lines) {
            List<String> wrapped = line.text().isEmpty() ? List.of() : TextLayout.wrap(line.text(), area.width());
            if (!line.ink().equals(Ink.FAINT) || rows.size() + wrapped.size() <= area.height()) {
                wrapped.forEach(text -> rows.add(new NewsLine(text, line.ink())));
            }
        }
        return rows;
    }

    /** Told briefly, volleys are tallied and plain news shares its lines. */
    private static List<NewsLine> notices(Frame frame, boolean movedOn, boolean briefly) {
        List<NewsLine> lines = new ArrayList<>();
        NoticeText words = new NoticeText(frame.texts());
        for (Notice notice :
                briefly ? joinVolleys(frame.scene().notices()) : frame.scene().notices()) {
            if (notice instanceof Notice.Fired fired) {
                lines.add(shot(frame, fired, briefly));
            } else if (notice instanceof Notice.Problem) {
                lines.add(NewsLine.objection(movedOn ? "" : words.tell(notice).get(0)));
            } else if (!(notice instanceof Notice.Report)) {
                boolean joins = briefly
                        && !lines.isEmpty()
                        && lines.get(lines.size() - 1).ink().equals(Ink.STRONG);
                String earlier = joins ? lines.remove(lines.size() - 1).text() + " " : "";
                lines.add(new NewsLine(earlier + words.tell(notice).get(0), Ink.STRONG));
            }
        }
        return lines;
    }

    /** The mark in front tells good news from bad where colour cannot. */
    private static NewsLine shot(Frame frame, Notice.Fired fired, boolean briefly) {
        NoticeText words = new NoticeText(frame.texts());
        String text = briefly && fired.shots().size() > 1
                ? words.tally(fired)
                : words.tell(fired).get(0);
        boolean bad = fired.before().isAgainstViewer(fired.shooter().side());
        String mark = bad ? "▼ " : "▲ ";
        if (fired.shots().stream().anyMatch(shot -> shot.result() instanceof ShotResult.Sunk)) {
            return new NewsLine(mark + text, bad ? Ink.BAD_NEWS : Ink.GOOD_NEWS);
        }
        boolean hit = fired.hasHit();
        return hit
                ? new NewsLine(mark + text, bad ? Ink.HIT_TEXT : Ink.GOOD)
                : new NewsLine("○ " + text, Ink.MISS_TEXT);
    }

    /** Joins each run of volleys by one shooter; the log keeps them apart. */
    private static List<Notice> joinVolleys(List<Notice> notices) {
        List<Notice> joined = new ArrayList<>();
        for (Notice notice : notices) {
            if (notice instanceof Notice.Fired fired
                    && !joined.isEmpty()
                    && joined.get(joined.size() - 1) instanceof Notice.Fired earlier
                    && earlier.shooter().side() == fired.shooter().side()) {
                List<Shot> shots = Stream.concat(earlier.shots().stream(), fired.shots().stream())
                        .toList();
                joined.set(joined.size() - 1, new Notice.Fired(fired.shooter(), shots, earlier.before()));
            } else {
                joined.add(notice);
            }
        }
        return joined;
    }
}

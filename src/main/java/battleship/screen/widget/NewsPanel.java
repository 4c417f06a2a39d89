package battleship.screen.widget;

import battleship.flow.scene.Board;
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
import java.util.Optional;
import java.util.stream.Stream;

/** The rows above the question: what just happened, then what is wrong or what may be done. */
public final class NewsPanel {
    private static final int MAX_BORROWED_ROWS = 4;
    private static final int GAP = 2;

    private NewsPanel() {}

    /** The page's own lines come after the scene's notices. */
    public static void draw(Frame frame, Area area, Page<?> page, List<NewsLine> ofPage) {

        List<NewsLine> rows = rows(frame, area, page, ofPage, false);
        rows = rows.size() > area.height() ? rows(frame, area, page, ofPage, true) : rows;
        // An objection may cover the page until it is heeded, and other news until the next move. Shots never do.
        boolean covers = rows.stream().anyMatch(line -> line.ink().equals(Ink.ERROR))
                || ofPage.stream().anyMatch(line -> !line.ink().equals(Ink.FAINT))
                || frame.scene().notices(Notice.Said.class).stream()
                        .anyMatch(said -> !page.hasMovedOn() && !InvitationBand.tells(frame, said))
                || (!page.hasMovedOn()
                        && frame.scene().notices(Notice.Fired.class).isEmpty());
        if (!covers && rows.size() > area.height() && area.height() > 0) {
            rows = shortened(notices(frame, area.width(), page.hasMovedOn(), true), area);
        }
        List<List<NewsLine>> packed = packed(rows, area);
        int count = Math.min(area.height() + MAX_BORROWED_ROWS, packed.size());
        for (int i = 0; i < count; i++) {
            Area rest = new Area(area.x(), area.bottom() - count + i, area.width(), 1);
            frame.canvas().fill(rest, " ", Ink.PLAIN);
            for (NewsLine line : packed.get(packed.size() - count + i)) {
                rest = frame.canvas().write(rest, line.text(), line.ink()).after(GAP);
            }
        }
    }

    /** Short lines share a row before any covers the page. */
    private static List<List<NewsLine>> packed(List<NewsLine> lines, Area area) {
        List<List<NewsLine>> rows = new ArrayList<>();
        int excess = lines.size() - area.height();
        int free = 0;
        for (NewsLine line : lines) {
            int width = TextLayout.width(line.text());
            // A player's words keep a row of their own, so that they never pass for the game's.
            boolean said = line.text().startsWith(NoticeText.QUOTED);
            if (excess > 0 && width <= free && !said) {
                excess--;
            } else {
                rows.add(new ArrayList<>());
                free = area.width();
            }
            rows.get(rows.size() - 1).add(line);
            free = said ? 0 : free - width - GAP;
        }
        return rows;
    }

    /** Cut so that they all fit the area's rows. */
    private static List<NewsLine> shortened(List<NewsLine> lines, Area area) {
        List<NewsLine> said =
                lines.stream().filter(line -> !line.text().isEmpty()).toList();
        int inARow = Math.max(1, (said.size() + area.height() - 1) / area.height());
        return said.stream()
                .map(line -> new NewsLine(TextLayout.fit(line.text(), (area.width() + GAP) / inARow - GAP), line.ink()))
                .toList();
    }

    private static List<NewsLine> rows(Frame frame, Area area, Page<?> page, List<NewsLine> ofPage, boolean briefly) {
        List<NewsLine> lines = notices(frame, area.width(), page.hasMovedOn(), briefly);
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
    private static List<NewsLine> notices(Frame frame, int columns, boolean movedOn, boolean briefly) {
        List<NewsLine> lines = new ArrayList<>();
        NoticeText words = new NoticeText(frame.texts());
        for (Notice notice :
                briefly ? joinVolleys(frame.scene().notices()) : frame.scene().notices()) {
            if (InvitationBand.tells(frame, notice)) {
                continue;
            }
            if (notice instanceof Notice.Said said) {
                words.rows(said, columns)
                        .forEach(row -> lines.add(
                                new NewsLine(row, Ink.of(said.speaker().side()))));
            } else if (notice instanceof Notice.Fired fired) {
                lines.add(shot(frame, fired, briefly));
                lastShip(frame, fired).ifPresent(lines::add);
            } else if (notice.role() == Notice.Role.PROBLEM) {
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

    /** Said once, with the sinking that leaves one ship. */
    private static Optional<NewsLine> lastShip(Frame frame, Notice.Fired fired) {
        Board target = fired.before().get(fired.shooter().side().other());
        long sunk = fired.shots().stream()
                .filter(shot -> shot.result() instanceof ShotResult.Sunk)
                .count();
        String key =
                fired.before().isAgainstViewer(fired.shooter().side()) ? "screen.lastShip.own" : "screen.lastShip.of";
        return sunk > 0 && target.known().afloat().total() - sunk == 1
                ? Optional.of(new NewsLine(frame.texts().say(key, target.owner()), Ink.HIT_TEXT))
                : Optional.empty();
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
        boolean contact = fired.shots().stream()
                .anyMatch(shot -> shot.result() instanceof ShotResult.Miss miss && miss.isContact());
        return hit
                ? new NewsLine(mark + text, bad ? Ink.HIT_TEXT : Ink.GOOD)
                : new NewsLine("○ " + text, contact ? Ink.ACCENT : Ink.PLAIN);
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

package battleship.screen.widget;

import battleship.flow.Command;
import battleship.flow.scene.Board;
import battleship.flow.scene.Notice;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.screen.art.Area;
import battleship.text.NoticeText;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rows above the question: what just happened, then what is wrong or what may be done. The news never covers an
 * ocean. If it is too long for its rows, it ends in a button that opens all of it.
 */
public final class NewsPanel {
    /** On a page without an ocean, long news may cover this many rows of the page. */
    private static final int MAX_BORROWED_ROWS = 4;

    private static final String GAP = "  ";

    private NewsPanel() {}

    /** Draws the scene's notices, then the page's remark, then the page's own lines. */
    public static void draw(Frame frame, Area area, List<NewsLine> ofPage) {
        Page<?> page = frame.page();
        List<NewsLine> lines = notices(frame, area.width(), page.hasMovedOn());
        Page.Remark remark = page.remark();
        if (remark != null) {
            lines.add(new NewsLine(frame.advice(remark.key()), remark.ink(), NewsLine.Priority.URGENT));
        }
        lines.addAll(ofPage);
        lines.removeIf(line -> line.text().isEmpty());
        int top = frame.grids().stream()
                .mapToInt(grid -> grid.cells().right() <= area.x()
                        ? area.y()
                        : grid.panel().strip().bottom())
                .max()
                .orElse(area.y() - MAX_BORROWED_ROWS);
        int room = Math.max(0, area.bottom() - top);
        List<List<NewsLine>> rows = arrange(lines, area, room);
        int count = Math.min(room, rows.size());
        for (int i = 0; i < count; i++) {
            Area rest = new Area(area.x(), area.bottom() - count + i, area.width(), 1);
            frame.canvas().fill(rest, " ", Ink.PLAIN);
            for (NewsLine part : rows.get(i)) {
                rest = frame.canvas().write(rest, part.text(), part.ink()).after(GAP.length());
            }
        }
        if (rows.size() > count && count > 0 && !frame.scene().question().isDialog()) {
            String label = frame.texts().say("button.more", Command.REPEAT);
            Area button =
                    new Area(area.x(), area.bottom() - 1, area.width(), 1).lastColumns(TerminalText.width(label) + 2);
            frame.button(Control.mouseOnly(Control.Kind.BUTTON, button, Command.REPEAT), label);
        }
    }

    /**
     * Lays the lines out in rows. If they do not fit the area, advice is dropped first, and then lines share rows. If
     * they still need more than {@code room} rows, only the urgent ones are kept, if there are any.
     */
    private static List<List<NewsLine>> arrange(List<NewsLine> all, Area area, int room) {
        List<NewsLine> lines = new ArrayList<>(all);
        for (int i = lines.size() - 1; i >= 0; i--) {
            if (lines.get(i).priority() == NewsLine.Priority.ADVICE
                    && rows(lines, area.width(), false).size() > area.height()) {
                lines.remove(i);
            }
        }
        boolean runOn = rows(lines, area.width(), false).size() > area.height();
        List<NewsLine> urgent = lines.stream()
                .filter(line -> line.priority() == NewsLine.Priority.URGENT)
                .toList();
        List<List<NewsLine>> rows = rows(lines, area.width(), runOn);
        return rows.size() <= room || urgent.isEmpty() ? rows : rows(urgent, area.width(), true);
    }

    private static List<List<NewsLine>> rows(List<NewsLine> lines, int width, boolean runOn) {
        List<List<NewsLine>> rows = new ArrayList<>();
        int free = 0;
        for (NewsLine line : lines) {
            // A chat message gets rows of its own, so that it cannot be mistaken for a message from the game.
            boolean said = line.text().startsWith(NoticeText.QUOTED);
            String rest = line.text();
            if (runOn && !said && (free >= width / 3 || free >= TerminalText.width(rest))) {
                String start = TerminalText.wrap(rest, free).get(0);
                rows.get(rows.size() - 1).add(line.saying(start));
                free -= TerminalText.width(start + GAP);
                rest = rest.substring(start.length()).strip();
            }
            for (String part : rest.isEmpty() ? List.<String>of() : TerminalText.wrap(rest, width)) {
                rows.add(new ArrayList<>(List.of(line.saying(part))));
                free = said ? 0 : width - TerminalText.width(part + GAP);
            }
        }
        return rows;
    }

    private static List<NewsLine> notices(Frame frame, int columns, boolean movedOn) {
        List<NewsLine> lines = new ArrayList<>();
        NoticeText words = new NoticeText(frame.texts());
        for (Notice notice : joinVolleys(frame.scene().notices())) {
            if (InvitationBand.tells(frame, notice)) {
                continue;
            }
            if (notice instanceof Notice.Said said) {
                Ink ink = Ink.of(said.speaker().side());
                words.rows(said, columns).forEach(row -> lines.add(new NewsLine(row, ink)));
            } else if (notice instanceof Notice.Fired fired) {
                lines.add(shot(frame, fired));
                lastShip(frame, fired).ifPresent(lines::add);
            } else if (notice.role() == Notice.Role.PROBLEM) {
                lines.add(NewsLine.objection(movedOn ? "" : words.tell(notice).get(0)));
            } else if (!(notice instanceof Notice.Report)) {
                lines.add(new NewsLine(words.tell(notice).get(0), Ink.STRONG));
            }
        }
        return lines;
    }

    /** Announces that one ship is left, but only with the volley that sank the one before it. */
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

    /** Describes a volley. The mark in front tells good news from bad on a terminal without colours. */
    private static NewsLine shot(Frame frame, Notice.Fired fired) {
        String text = new NoticeText(frame.texts()).byAnswer(fired);
        boolean bad = fired.before().isAgainstViewer(fired.shooter().side());
        String mark = bad ? "▼ " : "▲ ";
        if (fired.shots().stream().anyMatch(shot -> shot.result() instanceof ShotResult.Sunk)) {
            return new NewsLine(mark + text, bad ? Ink.BAD_NEWS : Ink.GOOD_NEWS);
        }

        boolean contact = fired.shots().stream()
                .anyMatch(shot -> shot.result() instanceof ShotResult.Miss miss && miss.isContact());
        return fired.hasHit()
                ? new NewsLine(mark + text, bad ? Ink.HIT_TEXT : Ink.GOOD)
                : new NewsLine("○ " + text, contact ? Ink.ACCENT : Ink.PLAIN);
    }

    /** Merges consecutive volleys by the same shooter into one notice. */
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

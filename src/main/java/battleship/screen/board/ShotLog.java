package battleship.screen.board;

import battleship.flow.scene.Boards;
import battleship.flow.scene.HintTaken;
import battleship.game.Pair;
import battleship.game.Rule;
import battleship.game.ShipSet;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.Sonar;
import battleship.game.Volley;
import battleship.screen.art.Area;
import battleship.screen.widget.Frame;
import battleship.screen.widget.Scroll;
import battleship.terminal.Input;
import battleship.text.NoticeText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Draws the log under the two oceans: the ships left in each, the last shots at it, and the legend. The mouse wheel
 * scrolls back to earlier shots.
 */
final class ShotLog {

    /** The width of an entry, not counting the player's name and the sunk ship's name. */
    private static final int AROUND_NAMES = 7;

    private static final int WHEEL_ROWS = 2;
    private static final int MAX_SHOTS = 5;

    /** The ships' names and the legend are drawn only if they leave this many rows for the shots. */
    private static final int MIN_SHOTS = 3;

    private int scrolled;

    /** One row of the log. A minor entry, such as a plain miss, is drawn faint together with its player's name. */
    private record Entry(String cell, String text, Ink ink, boolean minor) {}

    void toLatest() {
        scrolled = 0;
    }

    void scrollWith(Input.Mouse mouse, Scroll window) {
        if (window.area().contains(mouse.x(), mouse.y())) {
            scrolled = Math.max(0, Math.min(scrolled - WHEEL_ROWS * Scroll.notches(mouse), window.hidden()));
        }
    }

    void draw(Frame frame, OceanLayout layout, Boards boards) {
        Area area = layout.aside();
        boolean sonar = boards.rules().get(Rule.SONAR) != Sonar.OFF;
        boolean besideOceans = area.x() > layout.panel(Side.TWO).cells().x();
        if (area.height() > (sonar ? 0 : MIN_SHOTS)) {
            Area row = besideOceans
                    ? area.lastRows(1)
                    : new Area(0, area.bottom() - 1, frame.body().width(), 1);
            new Legend(frame, boards.rules(), layout.panel(Side.ONE).shape()).draw(row);
            area = area.above(1);
        }
        if (besideOceans) {
            return;
        }
        Pair<Area> columns = columns(layout, area);
        // The names get the rows that a whole fleet takes, so that the shots do not move up when a ship sinks.
        int nameRows = TerminalText.wrap(
                        names(frame.texts(), boards.rules().ships()),
                        columns.one().width())
                .size();
        nameRows = nameRows + MIN_SHOTS <= area.height() ? nameRows : 0;
        int most = 0;
        for (Side owner : Side.values()) {
            ShipSet afloat = boards.get(owner).known().afloat();
            frame.paragraph(columns.get(owner).top(nameRows), names(frame.texts(), afloat), Ink.of(owner));
            Area shots = columns.get(owner).below(nameRows).top(MAX_SHOTS);
            // A few more entries are fetched than are drawn, to find out whether the wheel can scroll further.
            int wanted = shots.height() + scrolled + WHEEL_ROWS;
            List<Entry> entries = latest(boards, frame.texts(), owner.other(), wanted);
            drawEntries(frame, shots, boards, owner.other(), entries);
            most = Math.max(most, entries.size());
        }
        frame.scrolls(area.below(nameRows).top(MAX_SHOTS), 0, most);
    }

    /** Each column stands under its ocean. Under stacked oceans, the top one's is on the left. */
    private static Pair<Area> columns(OceanLayout layout, Area area) {
        Area one = layout.panel(Side.ONE).heading();
        Area two = layout.panel(Side.TWO).heading();
        Area both = area.after(one.x() - area.x());
        int width = one.y() == two.y() ? one.width() : both.width() / 2 - 1;
        return new Pair<>(both.left(width), both.lastColumns(width));
    }

    private static String names(Translations texts, ShipSet ships) {
        return ships.types().stream()
                .map(type -> texts.name(type) + (ships.count(type) > 1 ? " ×" + ships.count(type) : ""))
                .collect(Collectors.joining(", "));
    }

    private void drawEntries(Frame frame, Area area, Boards boards, Side shooter, List<Entry> entries) {
        Translations texts = frame.texts();
        // All the entries of a column are one player's, so the name is left out if it would cut a result short.
        int longest = TerminalText.widest(
                boards.rules().ships().types().stream().map(texts::name).toList());
        String name = texts.name(boards.seat(shooter));
        boolean named = TerminalText.width(name) + AROUND_NAMES + longest <= area.width();
        int first = Math.max(0, entries.size() - area.height() - scrolled);
        for (int row = 0; row < Math.min(area.height(), entries.size()); row++) {
            Entry entry = entries.get(first + row);
            Area rest = area.row(row);
            if (named) {
                rest = frame.canvas()
                        .write(rest, name, entry.minor() ? Ink.FAINT : Ink.of(shooter))
                        .after(1);
            }
            rest = frame.canvas().write(rest, entry.cell(), Ink.FAINT);
            frame.canvas().write(rest, entry.text(), entry.minor() ? Ink.FAINT : entry.ink());
        }
    }

    /** A player's latest entries, oldest first. It stops at the first volley that brings them up to the count. */
    private static List<Entry> latest(Boards boards, Translations texts, Side shooter, int count) {
        List<Entry> entries = new ArrayList<>();
        List<Volley> log = boards.log();
        for (int volley = log.size(); volley >= 0 && entries.size() < count; volley--) {
            if (volley < log.size() && log.get(volley).shooter() == shooter) {
                entries.addAll(
                        0,
                        log.get(volley).shots().stream()
                                .map(shot -> entry(shooter, shot, boards, texts))
                                .toList());
            }
            if (boards.hints().contains(new HintTaken(shooter, volley))) {
                entries.add(0, new Entry("", texts.say("screen.hintTaken"), Ink.STRONG, false));
            }
        }
        return entries;
    }

    private static Entry entry(Side shooter, Shot shot, Boards boards, Translations texts) {
        boolean bad = boards.isAgainstViewer(shooter);
        String cell = TerminalText.pad(shot.cell().toString(), 4);
        if (shot.result() instanceof ShotResult.Sunk sunk) {
            return new Entry(cell, "× " + texts.name(sunk.wreck().type()), bad ? Ink.BAD_NEWS : Ink.GOOD_NEWS, false);
        }
        if (shot.result() instanceof ShotResult.Miss miss && miss.range() > 0) {
            String distance = miss.isContact() ? String.valueOf(miss.distance()) : ">" + miss.range();
            return new Entry(cell, texts.say("screen.contact", distance), Ink.ACCENT, !miss.isContact());
        }
        String result = new NoticeText(texts).result(shot);
        return new Entry(
                cell, result, bad ? Ink.HIT_TEXT : Ink.GOOD, !shot.result().isHit());
    }
}

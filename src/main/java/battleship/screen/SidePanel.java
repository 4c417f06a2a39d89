package battleship.screen;

import battleship.flow.Option;
import battleship.flow.Seat;
import battleship.flow.Tile;
import battleship.flow.View;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Volley;
import battleship.review.Rating;
import battleship.terminal.Ink;
import battleship.terminal.Symbols;
import battleship.text.Commentary;
import battleship.text.Narrator;
import battleship.text.Reports;
import battleship.text.Typeset;
import battleship.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The panel beside the oceans: the rules while placing, then the log and the legend, or a salvo's ratings. */
record SidePanel(Frame frame, View.AtSea view) {
    private static final int MIN_LOG_ROWS = 9;

    private record Entry(String who, String what, Ink ink) {}

    void draw(Area area) {
        if (area.height() < 3) {
            return;
        }
        Words words = frame.words();
        if (view instanceof View.Placement) {
            String rules = new Reports(words).rules(view.table().rules());
            list(area, Typeset.capitalise(words.name(Option.RULES)), Typeset.wrap(rules, area.width() - 4));
        } else if (view instanceof View.Replay replay && replay.ratings().size() > 1) {
            List<String> lines = new ArrayList<>();
            for (Rating rating : replay.ratings()) {
                lines.addAll(Typeset.wrap(new Commentary(words).rating(rating), area.width() - 4));
            }
            list(area, words.say("review.title"), lines);
        } else {
            int legendRows = Symbols.legend(view.table().rules()).size() + 1;
            boolean withLegend = area.height() - legendRows >= MIN_LOG_ROWS && !(view instanceof View.Ending);
            log(withLegend ? area.top(area.height() - legendRows) : area);
            if (withLegend) {
                legend(area.below(area.height() - legendRows).inset(2, 0));
            }
        }
    }

    /** A box of lines that says so when some do not fit. */
    void list(Area area, String title, List<String> lines) {
        Area inside =
                frame.canvas().box(area.top(lines.size() + 2), title, false).inset(1, 0);
        for (int i = 0; i < inside.height(); i++) {
            boolean cut = i == inside.height() - 1 && lines.size() > inside.height();
            frame.canvas().write(inside.row(i), cut ? "…" : lines.get(i), Ink.PLAIN);
        }
    }

    private void log(Area area) {
        Area inside = frame.canvas()
                .box(area, frame.words().say("screen.log"), false)
                .inset(area.width() < SeaLayout.MIN_PANEL ? 0 : 1, 0);
        Deque<Entry> entries = new ArrayDeque<>();
        List<Volley> log = view.table().log();
        for (int i = log.size() - 1; i >= 0 && entries.size() < inside.height(); i--) {
            List<Shot> shots = log.get(i).shots();
            for (int j = shots.size() - 1; j >= 0 && entries.size() < inside.height(); j--) {
                addEntry(entries, view.table().seat(log.get(i).shooter()), shots.get(j), inside.width());
            }
        }
        while (entries.size() > inside.height()) {
            entries.removeFirst();
        }
        int row = 0;
        for (Entry entry : entries) {
            int y = inside.y() + row++;
            int x = frame.canvas().write(inside.x(), y, entry.who(), Ink.PLAIN);
            frame.canvas().write(new Area(x, y, inside.right() - x, 1), entry.what(), entry.ink());
        }
    }

    private void addEntry(Deque<Entry> entries, Seat shooter, Shot shot, int width) {
        Words words = frame.words();
        Narrator narrator = new Narrator(words);
        Ink ink = shot.result().isHit() ? Ink.HIT_TEXT : Ink.MISS_TEXT;
        if (shot.result() instanceof ShotResult.Sunk sunk) {
            entries.addFirst(new Entry(
                    "  ", Symbols.of(Tile.WRECK) + " " + words.name(sunk.wreck().type()), ink));
        }
        int resultWidth = Math.max(Typeset.width(words.say("result.sunk")), Typeset.width(words.say("result.miss")));
        int nameWidth = Math.min(12, width - resultWidth - 5);
        String name = Typeset.pad(Typeset.fit(words.name(shooter), nameWidth), nameWidth);
        entries.addFirst(
                new Entry(name + " " + Typeset.pad(shot.cell().toString(), 4), narrator.outcome(shot.result()), ink));
    }

    private void legend(Area area) {
        int y = area.y();
        for (Tile tile : Symbols.legend(view.table().rules())) {
            String sample = tile == Tile.SHIP ? "◄►" : Sprites.small(tile);
            int x = frame.canvas().write(area.x(), y, sample, Sprites.ink(tile));
            frame.canvas().write(x + 1, y++, frame.words().name(tile), Ink.FAINT);
        }
        int x = frame.canvas().write(area.x(), y, " " + Sprites.LAST_SHOT, Ink.STRONG);
        frame.canvas().write(x + 1, y, frame.words().say("screen.lastShot"), Ink.FAINT);
    }
}

package battleship.screen;

import battleship.flow.scene.Seat;
import battleship.flow.scene.Tile;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Volley;
import battleship.review.Rating;
import battleship.text.NoticeText;
import battleship.text.ReportText;
import battleship.text.ReviewText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The panel beside the oceans: the rules while placing, then the log and the legend, or a salvo's ratings. */
record SidePanel(Frame frame, View.WithBoards view) {
    private static final int MIN_LOG_ROWS = 9;

    private record Entry(String who, String what, Ink ink) {}

    void draw(Area area) {
        if (area.height() < 3) {
            return;
        }
        Translations texts = frame.texts();
        if (view instanceof View.Placement) {
            String rules = new ReportText(texts).rules(view.boards().rules());
            list(area, TextLayout.capitalise(texts.name(Setting.RULES)), TextLayout.wrap(rules, area.width() - 4));
        } else if (view instanceof View.Replay replay && replay.ratings().size() > 1) {
            List<String> lines = new ArrayList<>();
            for (Rating rating : replay.ratings()) {
                lines.addAll(TextLayout.wrap(new ReviewText(texts).rating(rating), area.width() - 4));
            }
            list(area, texts.say("review.title"), lines);
        } else {
            int legendRows = Symbols.legend(view.boards().rules()).size() + 1;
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
                .box(area, frame.texts().say("screen.log"), false)
                .inset(area.width() < SeaLayout.MIN_PANEL ? 0 : 1, 0);
        Deque<Entry> entries = new ArrayDeque<>();
        List<Volley> log = view.boards().log();
        for (int i = log.size() - 1; i >= 0 && entries.size() < inside.height(); i--) {
            List<Shot> shots = log.get(i).shots();
            for (int j = shots.size() - 1; j >= 0 && entries.size() < inside.height(); j--) {
                addEntry(entries, view.boards().seat(log.get(i).shooter()), shots.get(j), inside.width());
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
        Translations texts = frame.texts();
        NoticeText narrator = new NoticeText(texts);
        Ink ink = shot.result().isHit() ? Ink.HIT_TEXT : Ink.MISS_TEXT;
        if (shot.result() instanceof ShotResult.Sunk sunk) {
            entries.addFirst(new Entry(
                    "  ", Symbols.of(Tile.WRECK) + " " + texts.name(sunk.wreck().type()), ink));
        }
        int resultWidth =
                Math.max(TextLayout.width(texts.say("result.sunk")), TextLayout.width(texts.say("result.miss")));
        int nameWidth = Math.min(12, width - resultWidth - 5);
        String name = TextLayout.pad(TextLayout.fit(texts.name(shooter), nameWidth), nameWidth);
        entries.addFirst(new Entry(
                name + " " + TextLayout.pad(shot.cell().toString(), 4), narrator.outcome(shot.result()), ink));
    }

    private void legend(Area area) {
        int y = area.y();
        for (Tile tile : Symbols.legend(view.boards().rules())) {
            String sample = tile == Tile.SHIP ? "◄►" : Sprites.small(tile);
            int x = frame.canvas().write(area.x(), y, sample, Sprites.ink(tile));
            frame.canvas().write(x + 1, y++, frame.texts().name(tile), Ink.FAINT);
        }
        int x = frame.canvas().write(area.x(), y, " " + Sprites.LAST_SHOT, Ink.STRONG);
        frame.canvas().write(x + 1, y, frame.texts().say("screen.lastShot"), Ink.FAINT);
    }
}

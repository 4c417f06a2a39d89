package battleship.screen.board;

import battleship.flow.scene.Boards;
import battleship.flow.scene.HintTaken;
import battleship.flow.scene.Tile;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.Volley;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.screen.widget.Scroll;
import battleship.terminal.input.Input;
import battleship.text.NoticeText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The shots and hints of a game, latest last. The wheel scrolls it. */
final class ShotLog {
    static final int MIN_WIDTH = 24;
    static final int MAX_WIDTH = 34;

    private static final int NAME_WIDTH = 12;

    private int scrolled;

    /** With no side, it goes on from the row above. */
    private record Entry(@Nullable Side side, String cell, String text, Ink ink) {}

    public void toLatest() {
        scrolled = 0;
    }

    public void scrollWith(Input.Mouse mouse, Scroll.Window window) {
        if (window.area().contains(mouse.x(), mouse.y())) {
            scrolled = Math.max(0, Math.min(scrolled - 2 * Scroll.notches(mouse), window.hidden()));
        }
    }

    public void draw(Frame frame, Area area, Boards boards) {
        Translations texts = frame.texts();
        // A notch's worth more than is drawn tells the wheel whether there is more, without wording the whole game.
        List<Entry> all = latest(boards, texts, area.height() + scrolled + 2);
        List<Entry> entries = all.subList(Math.max(0, all.size() - area.height() - scrolled), all.size());
        frame.scrolls(area, all.size() - entries.size(), all.size());
        int resultWidth =
                Math.max(TextLayout.width(texts.say("result.sunk")), TextLayout.width(texts.say("result.miss")));
        int nameWidth = Math.min(
                Math.min(NAME_WIDTH, area.width() - resultWidth - 7),
                TextLayout.widest(List.of(texts.name(boards.seat(Side.ONE)), texts.name(boards.seat(Side.TWO)))));
        frame.canvas().fill(area.left(1), "│", Ink.FAINT.in(Palette.SLATE, Palette.BACKDROP));
        for (int row = 0; row < Math.min(area.height(), entries.size()); row++) {
            Entry entry = entries.get(row);
            Area rest = area.row(row).after(2);
            if (entry.side() != null) {
                frame.canvas().write(rest.left(nameWidth), texts.name(boards.seat(entry.side())), Ink.of(entry.side()));
                rest = rest.after(nameWidth + 1);
            }
            frame.canvas().write(frame.canvas().write(rest, entry.cell(), Ink.FAINT), entry.text(), entry.ink());
        }
    }

    /** Oldest first. */
    private static List<Entry> latest(Boards boards, Translations texts, int count) {
        List<Entry> entries = new ArrayList<>();
        List<Volley> log = boards.log();
        Set<HintTaken> hints = new LinkedHashSet<>(boards.hints());
        for (int volley = Math.max(0, log.size() - count); volley <= log.size(); volley++) {
            for (HintTaken hint : hints) {
                if (hint.volleys() == volley) {
                    entries.add(new Entry(hint.side(), "", texts.say("screen.hintTaken"), Ink.STRONG));
                }
            }
            if (volley < log.size()) {
                addVolley(entries, log.get(volley), boards, texts);
            }
        }
        return entries.subList(Math.max(0, entries.size() - count), entries.size());
    }

    private static void addVolley(List<Entry> entries, Volley volley, Boards boards, Translations texts) {
        boolean bad = boards.isAgainstViewer(volley.shooter());
        for (Shot shot : volley.shots()) {
            String cell = TextLayout.pad(shot.cell().toString(), 4);
            String outcome = new NoticeText(texts).outcome(shot.result());
            Ink hit = bad ? Ink.HIT_TEXT : Ink.GOOD;
            if (shot.result() instanceof ShotResult.Sunk sunk) {
                entries.add(new Entry(
                        volley.shooter(), cell, outcome.toUpperCase(Locale.ROOT), bad ? Ink.BAD_NEWS : Ink.GOOD_NEWS));
                entries.add(new Entry(
                        null,
                        "  " + Symbols.of(Tile.WRECK) + " ",
                        texts.name(sunk.wreck().type()),
                        hit));
            } else {
                entries.add(
                        new Entry(volley.shooter(), cell, outcome, shot.result().isHit() ? hit : Ink.MISS_TEXT));
            }
        }
    }
}

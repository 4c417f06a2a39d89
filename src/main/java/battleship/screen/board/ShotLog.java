package battleship.screen.board;

import battleship.flow.scene.Boards;
import battleship.flow.scene.HintTaken;
import battleship.game.Pair;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The shots and hints of a game, latest last.  The wheel scrolls it. */
final class ShotLog {
    private static final int NAME_WIDTH = 12;

    private static final int WHEEL_ROWS = 2;

    private int scrolled;

    private record Entry(Side side, String cell, String text, Ink ink) {}

    void toLatest() {
        scrolled = 0;
    }

    void scrollWith(Input.Mouse mouse, Scroll.Window window) {
        if (window.area().contains(mouse.x(), mouse.y())) {
            scrolled = Math.max(0, Math.min(scrolled - WHEEL_ROWS * Scroll.notches(mouse), window.hidden()));
        }
    }

    /** @param underOceans where the shots at each ocean go, if they are kept apart */
    void draw(Frame frame, Area area, @Nullable Pair<Area> underOceans, Boards boards) {
        // A notch's worth more than is drawn tells the wheel whether there is more, without wording the whole game.
        int wanted = area.height() + scrolled + WHEEL_ROWS;

        int entries = underOceans == null
                ? draw(frame, area, boards, latest(boards, frame.texts(), Set.of(Side.values()), wanted))
                : Math.max(
                        draw(frame, underOceans.one(), boards, latest(boards, frame.texts(), Set.of(Side.TWO), wanted)),
                        draw(
                                frame,
                                underOceans.two(),
                                boards,
                                latest(boards, frame.texts(), Set.of(Side.ONE), wanted)));
        frame.scrolls(area, 0, entries);
    }

    /** Returns the number of entries. */
    private int draw(Frame frame, Area area, Boards boards, List<Entry> entries) {
        Translations texts = frame.texts();
        int nameWidth = Math.min(
                Math.min(NAME_WIDTH, area.width() / 3),
                TextLayout.widest(List.of(texts.name(boards.seat(Side.ONE)), texts.name(boards.seat(Side.TWO)))));
        int first = Math.max(0, entries.size() - area.height() - scrolled);
        for (int row = 0; row < Math.min(area.height(), entries.size()); row++) {
            Entry entry = entries.get(first + row);
            Area rest = area.row(row);
            frame.canvas()
                    .write(
                            rest.left(nameWidth),
                            texts.name(boards.seat(entry.side())),
                            entry.ink().equals(Ink.FAINT) ? Ink.FAINT : Ink.of(entry.side()));
            frame.canvas()
                    .write(
                            frame.canvas().write(rest.after(nameWidth + 1), entry.cell(), Ink.FAINT),
                            entry.text(),
                            entry.ink());
        }
        return entries.size();
    }

    /** At least that many entries of those shooters if there are as many, oldest first. */
    private static List<Entry> latest(Boards boards, Translations texts, Set<Side> shooters, int count) {
        List<Entry> entries = new ArrayList<>();
        List<Volley> log = boards.log();
        Set<HintTaken> hints = Set.copyOf(boards.hints());
        for (int volley = log.size(); volley >= 0 && entries.size() < count; volley--) {
            if (volley < log.size() && shooters.contains(log.get(volley).shooter())) {
                Side shooter = log.get(volley).shooter();
                entries.addAll(
                        0,
                        log.get(volley).shots().stream()
                                .map(shot -> entry(shooter, shot, boards, texts))
                                .toList());
            }
            for (Side side : Side.values()) {
                if (shooters.contains(side) && hints.contains(new HintTaken(side, volley))) {
                    entries.add(0, new Entry(side, "", texts.say("screen.hintTaken"), Ink.STRONG));
                }
            }
        }
        return entries;
    }

    private static Entry entry(Side shooter, Shot shot, Boards boards, Translations texts) {
        boolean bad = boards.isAgainstViewer(shooter);
        String cell = TextLayout.pad(shot.cell().toString(), 4);
        if (shot.result() instanceof ShotResult.Sunk sunk) {
            return new Entry(shooter, cell, "× " + texts.name(sunk.wreck().type()), bad ? Ink.BAD_NEWS : Ink.GOOD_NEWS);
        }
        if (shot.result() instanceof ShotResult.Miss miss && miss.range() > 0) {
            return miss.isContact()
                    ? new Entry(shooter, cell, texts.say("screen.contact", miss.distance()), Ink.ACCENT)
                    : new Entry(shooter, cell, texts.say("screen.contact", ">" + miss.range()), Ink.FAINT);
        }
        return new Entry(
                shooter,
                cell,
                new NoticeText(texts).result(shot),
                !shot.result().isHit() ? Ink.FAINT : bad ? Ink.HIT_TEXT : Ink.GOOD);
    }
}

package battleship.screen.board;

import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.screen.art.Area;
import battleship.screen.art.BigText;
import battleship.screen.widget.Frame;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The news of a volley, on the ocean that it fell on and clear of where it did: a tag for a hit, a banner for a sinking. */
public record ShotWord(ShotAnimation animation) {
    /** A salvo is named by its best shot so far. A miss is no news. */
    public void draw(Frame frame, Grid grid, List<Shot> landed) {
        Shot best = landed.stream()
                .filter(shot -> shot.result().isHit())
                .reduce((earlier, later) ->
                        earlier.result() instanceof ShotResult.Sunk && !(later.result() instanceof ShotResult.Sunk)
                                ? earlier
                                : later)
                .orElse(null);
        if (best != null && best.result() instanceof ShotResult.Sunk sunk) {
            banner(
                    frame,
                    grid.cells(),
                    grid.areaOf(sunk.wreck()),
                    frame.texts().say("big.sunk"),
                    frame.texts().name(sunk.wreck().type()));
        } else if (best != null) {
            tag(
                    frame,
                    grid.cells(),
                    grid.areaOf(best.cell()),
                    " " + frame.texts().say("big.hit").toUpperCase(Locale.ROOT) + " ");
        }
    }

    private void tag(Frame frame, Area sea, Area struck, String word) {
        int width = TerminalText.width(word);
        int x = Math.max(sea.x(), Math.min(sea.right() - width, struck.x() + (struck.width() - width) / 2));
        int y = struck.y() - 2 >= sea.y() ? struck.y() - 2 : Math.min(struck.bottom() + 1, sea.bottom());
        frame.canvas()
                .write(
                        x,
                        y,
                        word,
                        animation.isBadNews()
                                ? Ink.BAD_NEWS
                                : Ink.bandOf(animation.fired().shooter().side()));
    }

    private void banner(Frame frame, Area sea, Area wreck, String word, String ship) {
        Area above = sea.top(wreck.y() - sea.y() - 1);
        Area below = sea.below(wreck.bottom() - sea.y() + 1);
        Area free = above.height() > below.height() ? above : below;
        Area window = frame.canvas().area();
        int width = Math.min(
                window.width(),
                Math.max(
                        sea.width() * 3 / 4,
                        Math.max(BigText.of(word).map(BigText::width).orElse(0), TerminalText.width(ship)) + 2));
        int x = Math.max(0, Math.min(window.width() - width, sea.x() + (sea.width() - width) / 2));
        // Letters of the smaller size are always worth their rows, even over a part of the ship.
        Area room = new Area(x, 0, width, Math.max(frame.style().ascii() ? 7 : 4, free.height() - 1));
        List<String> lines = new ArrayList<>(BigText.lines(word, room, frame.style()));
        lines.add(ship);
        int margin = (free.height() - lines.size()) / 2;
        int y = margin >= 0
                ? free.y() + margin
                : free.equals(above) ? Math.max(1, free.bottom() - lines.size()) : free.y();
        BigText.draw(
                frame.canvas(),
                new Area(x, y, width, lines.size()),
                lines,
                animation.isBadNews() ? Ink.BAD_NEWS : Ink.GOOD_NEWS,
                frame.style());
    }
}

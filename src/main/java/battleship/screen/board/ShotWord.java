package battleship.screen.board;

import battleship.game.Ship;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.screen.art.Area;
import battleship.screen.art.BigText;
import battleship.screen.widget.Frame;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Announces a volley on the ocean, away from where it landed: a small tag for a hit, or a banner for a sinking. */
public record ShotWord(ShotAnimation animation) {
    /** Announces the last sinking so far, or else the last hit. Misses are not announced. */
    public void draw(Frame frame, Grid grid, List<Shot> landed) {
        Shot lastHit = null;
        Ship lastWreck = null;
        for (Shot shot : landed) {
            if (shot.result() instanceof ShotResult.Sunk sunk) {
                lastWreck = sunk.wreck();
            } else if (shot.result().isHit()) {
                lastHit = shot;
            }
        }
        Translations texts = frame.texts();
        if (lastWreck != null) {
            banner(frame, grid.cells(), grid.areaOf(lastWreck), texts.say("big.sunk"), texts.name(lastWreck.type()));
        } else if (lastHit != null) {
            String word = " " + texts.say("big.hit").toUpperCase(Locale.ROOT) + " ";
            tag(frame, grid.cells(), grid.areaOf(lastHit.cell()), word);
        }
    }

    private void tag(Frame frame, Area sea, Area struck, String word) {
        int width = TerminalText.width(word);
        int x = Math.max(sea.x(), Math.min(sea.right() - width, struck.x() + (struck.width() - width) / 2));
        int y = struck.y() - 2 >= sea.y() ? struck.y() - 2 : Math.min(struck.bottom() + 1, sea.bottom());
        Side shooter = animation.fired().shooter().side();
        frame.canvas().write(x, y, word, animation.isBadNews() ? Ink.BAD_NEWS : Ink.bandOf(shooter));
    }

    private void banner(Frame frame, Area sea, Area wreck, String word, String ship) {
        Area above = sea.top(wreck.y() - sea.y() - 1);
        Area below = sea.below(wreck.bottom() - sea.y() + 1);
        Area free = above.height() > below.height() ? above : below;
        Area window = frame.canvas().area();
        int textWidth = Math.max(BigText.of(word).map(BigText::width).orElse(0), TerminalText.width(ship));
        int width = Math.min(window.width(), Math.max(sea.width() * 3 / 4, textWidth + 2));
        int x = Math.max(0, Math.min(window.width() - width, sea.x() + (sea.width() - width) / 2));
        // The banner is always tall enough for large letters, even if it then covers part of the ship.
        Area room = new Area(x, 0, width, Math.max(frame.style().ascii() ? 7 : 4, free.height() - 1));
        List<String> lines = new ArrayList<>(BigText.lines(word, room, frame.style()));
        lines.add(ship);
        int margin = (free.height() - lines.size()) / 2;
        int y = margin >= 0
                ? free.y() + margin
                : free.equals(above) ? Math.max(1, free.bottom() - lines.size()) : free.y();
        Ink ink = animation.isBadNews() ? Ink.BAD_NEWS : Ink.GOOD_NEWS;
        BigText.draw(frame.canvas(), new Area(x, y, width, lines.size()), lines, ink, frame.style());
    }
}

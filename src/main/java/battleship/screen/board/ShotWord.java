package battleship.screen.board;

import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.screen.art.BigText;
import battleship.screen.canvas.Area;
import battleship.screen.widget.Frame;
import battleship.theme.Ink;
import java.util.List;

/** The result of a volley in large letters, on a band across the ocean that it fell on, clear of where it did. */
public record ShotWord(ShotAnimation animation) {
    /** A salvo is named by its best shot so far. */
    public void draw(Frame frame, Grid grid, List<Shot> landed) {
        Shot best = landed.stream()
                .reduce((earlier, later) -> rank(earlier) > rank(later) ? earlier : later)
                .orElse(null);
        if (best == null) {
            return;
        }
        Area cells = grid.cells();
        Area struck =
                best.result() instanceof ShotResult.Sunk sunk ? grid.areaOf(sunk.wreck()) : grid.areaOf(best.cell());
        Area above = new Area(cells.x(), cells.y() - 1, cells.width(), Math.max(0, struck.y() - cells.y()));
        Area below =
                new Area(cells.x(), struck.bottom() + 1, cells.width(), Math.max(0, cells.bottom() - struck.bottom()));
        Area free = above.height() > below.height() ? above : below;
        String word = frame.texts()
                .say(
                        best.result() instanceof ShotResult.Sunk
                                ? "big.sunk"
                                : best.result().isHit() ? "big.hit" : "big.miss");
        int needed = BigText.of(word).map(BigText::width).orElse(0) + 2;
        int width = Math.min(frame.canvas().area().width(), Math.max(cells.width(), needed));
        int x = Math.max(0, Math.min(frame.canvas().area().width() - width, cells.x() + (cells.width() - width) / 2));
        // Letters of the smaller size are always worth their rows, even over a part of the ship.
        int rows = Math.max(frame.style().ascii() ? 7 : 4, free.height());
        List<String> lines = BigText.lines(word, new Area(x, 0, width, rows), frame.style());
        int margin = (free.height() - lines.size()) / 2;
        int y = margin >= 0
                ? free.y() + margin
                : free.equals(above) ? Math.max(1, free.bottom() - lines.size()) : free.y();
        BigText.draw(frame.canvas(), new Area(x, y, width, lines.size()), lines, ink(best), frame.style());
    }

    private static int rank(Shot shot) {
        return shot.result() instanceof ShotResult.Sunk ? 2 : shot.result().isHit() ? 1 : 0;
    }

    private Ink ink(Shot shot) {
        if (!shot.result().isHit()) {
            return Ink.MISS;
        }
        return animation.isBadNews()
                ? Ink.BAD_NEWS
                : shot.result() instanceof ShotResult.Sunk
                        ? Ink.GOOD_NEWS
                        : Ink.bandOf(animation.fired().shooter().side());
    }
}

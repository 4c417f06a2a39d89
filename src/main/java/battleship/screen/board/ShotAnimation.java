package battleship.screen.board;

import battleship.flow.scene.Notice;
import battleship.flow.scene.Tile;
import battleship.game.Coordinate;
import battleship.game.Mark;
import battleship.game.Ship;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.TargetView;
import battleship.screen.art.Blast;
import battleship.screen.art.Canvas;
import battleship.screen.widget.Frame;
import battleship.theme.Ink;
import battleship.theme.Palette;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Animates a volley. Times are in milliseconds from its start. They depend only on the announced results, so they
 * reveal nothing about hidden ships.
 */
public record ShotAnimation(Notice.Fired fired) {
    private static final int MISS_MILLIS = 220;
    private static final int RING_MILLIS = 130;
    private static final int HIT_MILLIS = 520;
    private static final int SINKING_MILLIS = 1050;
    private static final int LAST_SINKING_MILLIS = 2000;

    private static final int OWN_AIM_MILLIS = 70;

    /** The opponent aims for longer, so that the player has time to see where the shot will land. */
    private static final int ENEMY_AIM_MILLIS = 170;

    private static final int LONGEST_INTERVAL = 170;
    private static final int LONGEST_SALVO = 640;
    private static final int SINKING_IN_SALVO_MILLIS = 620;

    /** The result stays lit for this long after the last effect. */
    private static final int HOLD_MILLIS = 50;

    public Side target() {
        return fired.shooter().side().other();
    }

    boolean isBadNews() {
        return fired.before().isAgainstViewer(fired.shooter().side());
    }

    private int aimMillis() {
        return isBadNews() ? ENEMY_AIM_MILLIS : OWN_AIM_MILLIS;
    }

    public int landsAt(int shot) {
        return aimMillis()
                + Math.min(
                        shot * LONGEST_INTERVAL,
                        shot * LONGEST_SALVO / Math.max(1, fired.shots().size() - 1));
    }

    private int lasts(Shot shot) {
        if (!(shot.result() instanceof ShotResult.Sunk)) {
            return shot.result() instanceof ShotResult.Miss miss
                    ? MISS_MILLIS + RING_MILLIS * Math.min(miss.distance(), miss.range())
                    : HIT_MILLIS;
        }
        return wins(shot) ? LAST_SINKING_MILLIS : fired.shots().size() > 1 ? SINKING_IN_SALVO_MILLIS : SINKING_MILLIS;
    }

    /** Whether it sinks the last ship. */
    private boolean wins(Shot shot) {
        List<Shot> sinkings = fired.shots().stream()
                .filter(other -> other.result() instanceof ShotResult.Sunk)
                .toList();
        return sinkings.indexOf(shot) + 1
                == fired.before().get(target()).known().afloat().total();
    }

    public int duration() {
        return HOLD_MILLIS
                + IntStream.range(0, fired.shots().size())
                        .map(shot -> landsAt(shot) + lasts(fired.shots().get(shot)))
                        .max()
                        .orElseThrow();
    }

    /** The shots that have landed by that time. */
    public List<Shot> landed(long millis) {
        return fired.shots().subList(0, (int) IntStream.range(0, fired.shots().size())
                .filter(shot -> landsAt(shot) <= millis)
                .count());
    }

    /** The shots whose result is announced by that time. A sinking is announced a little after it starts. */
    public List<Shot> announced(long millis) {
        return landed(millis).stream()
                .filter(shot -> !(shot.result() instanceof ShotResult.Sunk)
                        || millis >= landsAt(fired.shots().indexOf(shot)) + lasts(shot) * 0.4)
                .toList();
    }

    /** Draws the effects of that moment over an ocean that shows the shots landed so far. */
    public void draw(Frame frame, Grid grid, long millis) {
        Canvas canvas = frame.canvas().clippedTo(grid.cells());
        for (int i = 0; i < fired.shots().size(); i++) {
            Shot shot = fired.shots().get(i);
            Blast blast = new Blast(canvas, frame.style(), grid.areaOf(shot.cell()));
            double time = (double) (millis - landsAt(i)) / lasts(shot);
            blast.aim(
                    1 + (double) (millis - landsAt(i)) / aimMillis(),
                    Palette.of(fired.shooter().side()));
            if (shot.result() instanceof ShotResult.Sunk sunk) {
                sink(frame, canvas, grid, sunk.wreck(), shot.cell(), time, wins(shot) ? 1.6 : 1);
                for (int wave = 0; wave < 2 && wins(shot); wave++) {
                    blast.shockWave(
                            (time - 0.15 - 0.3 * wave) / 0.55,
                            Math.max(grid.size().width(), grid.rows()));
                }
            } else if (shot.result() instanceof ShotResult.Miss miss) {
                ping(new CellArt(canvas, frame.style()), grid, shot.cell(), miss, millis - landsAt(i));
                blast.splash((double) (millis - landsAt(i)) / MISS_MILLIS);
            } else {
                blast.explosion(time, 1);
            }
        }
    }

    /** Draws the sonar's wave as a square that grows around the shot, until it meets a ship or reaches its range. */
    private void ping(CellArt art, Grid grid, Coordinate from, ShotResult.Miss miss, long millis) {
        TargetView before = fired.before().get(target()).known();
        int reached = (int) ((millis + RING_MILLIS / 2) / RING_MILLIS);
        for (int distance = 1; millis >= 0 && distance <= Math.min(miss.distance(), miss.range()); distance++) {
            boolean echo = distance == miss.distance();
            for (Coordinate cell : grid.size().ring(from, distance)) {
                if (before.mark(cell) != Mark.UNKNOWN
                        || fired.shots().stream().anyMatch(shot -> shot.cell().equals(cell))
                        || fired.before().get(target()).shipAt(cell).isPresent()) {
                    continue;
                }
                if (distance > reached) {
                    art.ground(grid.areaOf(cell), Tile.WATER, Palette.SEA);
                } else if (distance == reached || (echo && distance + 1 == reached)) {
                    art.label(grid.areaOf(cell), "", echo ? Ink.contact(miss.distance()) : Ink.PING);
                }
            }
        }
    }

    /** The ship is seen whole for a moment, and then blows up cell by cell, outwards from the last hit. */
    private void sink(Frame frame, Canvas canvas, Grid grid, Ship ship, Coordinate hit, double time, double force) {
        if (time >= 0 && time < 1 && frame.style().hasPixels()) {
            new Blast(canvas, frame.style(), grid.areaOf(ship)).crumble(ship, 1.5 * time - 0.5);
        }
        List<Coordinate> cells = ship.cells();
        int from = cells.indexOf(hit);
        int farthest = Math.max(1, Math.max(from, cells.size() - 1 - from));
        for (int i = 0; i < cells.size(); i++) {
            double delay = i == from ? 0 : 0.15 + 0.4 * Math.abs(i - from) / farthest;
            new Blast(canvas, frame.style(), grid.areaOf(cells.get(i)))
                    .explosion((time - delay) / 0.45, force * (i == from ? 1.15 : 0.8));
        }
    }
}

package battleship.screen.board;

import battleship.flow.scene.Notice;
import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.screen.art.Blast;
import battleship.screen.canvas.Canvas;
import battleship.screen.widget.Frame;
import battleship.theme.Palette;
import java.util.List;
import java.util.stream.IntStream;

/**
 * When each shot of a volley lands, and how long it all takes. The times are in milliseconds from its start, and follow
 * from the announced results alone.
 */
public record ShotAnimation(Notice.Fired fired) {
    static final int IMPACT_MILLIS = 440;
    static final int SINKING_MILLIS = 950;

    private static final int OWN_AIM_MILLIS = 70;

    /** The other side's shot comes unannounced, so the eye gets time to find it. */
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

    int aimMillis() {
        return isBadNews() ? ENEMY_AIM_MILLIS : OWN_AIM_MILLIS;
    }

    public int landsAt(int shot) {
        return aimMillis()
                + Math.min(
                        shot * LONGEST_INTERVAL,
                        shot * LONGEST_SALVO / Math.max(1, fired.shots().size() - 1));
    }

    int lasts(Shot shot) {
        return shot.result() instanceof ShotResult.Sunk
                ? fired.shots().size() > 1 ? SINKING_IN_SALVO_MILLIS : SINKING_MILLIS
                : IMPACT_MILLIS;
    }

    public int duration() {
        return HOLD_MILLIS
                + IntStream.range(0, fired.shots().size())
                        .map(shot -> landsAt(shot) + lasts(fired.shots().get(shot)))
                        .max()
                        .orElseThrow();
    }

    /** The volley as far as it has landed. */
    public List<Shot> landed(long millis) {
        return fired.shots().subList(0, (int) IntStream.range(0, fired.shots().size())
                .filter(shot -> landsAt(shot) <= millis)
                .count());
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
                sink(frame, canvas, grid, sunk.wreck(), shot.cell(), time);
            } else if (shot.result().isHit()) {
                blast.explosion(time, 1);
            } else {
                blast.splash(time);
            }
        }
    }

    /** The ship is seen whole for a moment, and then blows up cell by cell, outwards from the last hit. */
    private void sink(Frame frame, Canvas canvas, Grid grid, Ship ship, Coordinate hit, double time) {
        if (time >= 0 && time < 1 && grid.scale().hasSprites(frame.style())) {
            new Blast(canvas, frame.style(), grid.areaOf(ship))
                    .crumble(ship, grid.scale().width(), 1.5 * time - 0.5, Palette.of(target()));
        }
        List<Coordinate> cells = ship.cells();
        int from = cells.indexOf(hit);
        int farthest = Math.max(1, Math.max(from, cells.size() - 1 - from));
        for (int i = 0; i < cells.size(); i++) {
            double delay = i == from ? 0 : 0.15 + 0.4 * Math.abs(i - from) / farthest;
            new Blast(canvas, frame.style(), grid.areaOf(cells.get(i)))
                    .explosion((time - delay) / 0.45, i == from ? 1.15 : 0.8);
        }
    }
}

package battleship.game;

import java.util.List;
import java.util.SplittableRandom;

/** A game in which nobody fires back, so every salvo has its full size. It measures how well a shooter plays. */
public final class SoloGame {
    /** Chooses the cells of the next volley from the results announced so far. */
    @FunctionalInterface
    public interface Shooter {
        List<Coordinate> aim(TargetView view, int shots, SplittableRandom random);
    }

    private SoloGame() {}

    public static int shotsToSink(Fleet fleet, Shooter shooter, Seed seed) {
        Ocean ocean = Ocean.of(fleet);
        for (int move = 0; !ocean.isDefeated(); move++) {
            int shots = fleet.rules().turns().shotsDue(fleet.size(), ocean.view());
            ocean = ocean.fire(shooter.aim(ocean.view(), shots, seed.random(Seed.Purpose.AIM, Side.ONE, move)));
        }
        return ocean.view().shotCount();
    }
}

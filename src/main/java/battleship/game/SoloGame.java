package battleship.game;

import java.util.List;
import java.util.SplittableRandom;

/** A game in which nobody fires back, so that a salvo keeps its full size. It measures a shooter or a hiding place. */
public final class SoloGame {
    /** Chooses so many cells from the announced results. */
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

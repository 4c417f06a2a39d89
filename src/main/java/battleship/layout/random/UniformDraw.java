package battleship.layout.random;

import battleship.layout.grid.Block;
import battleship.layout.grid.PackingProblem;
import battleship.layout.grid.ShipGroup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Rejection sampling: drops every ship anywhere and starts all over at the first overlap, which gives each legal layout
 * the same chance. Moving only the last ship would favour layouts whose first ships leave the others little choice.
 */
public final class UniformDraw {
    /** Dozens of times what the Polish fleet needs on average, yet too brief for a player to notice. */
    private static final int MAX_DROPS = 1_500_000;

    private final Block[][] placesByShip;
    private final Block[] layout;
    private final RandomGenerator random;
    private int dropsLeft = MAX_DROPS;

    private UniformDraw(PackingProblem problem, RandomGenerator random) {
        List<Block[]> places = new ArrayList<>();
        for (ShipGroup group : problem.groups()) {
            places.addAll(
                    Collections.nCopies(group.count(), problem.places(group).toArray(new Block[0])));
        }
        this.placesByShip = places.toArray(new Block[0][]);
        this.layout = new Block[placesByShip.length];
        this.random = random;
    }

    /** Blocks in placing order, or nothing if legal layouts are too rare to come upon. The problem must fit. */
    public static Optional<List<Block>> draw(PackingProblem problem, RandomGenerator random) {
        UniformDraw draw = new UniformDraw(problem, random);
        while (draw.dropsLeft > 0) {
            if (draw.dropEveryShip()) {
                return Optional.of(List.of(draw.layout));
            }
        }
        return Optional.empty();
    }

    private boolean dropEveryShip() {
        int ship = 0;
        while (ship < layout.length && dropsLeft-- > 0) {
            Block[] places = placesByShip[ship];
            Block place = places[random.nextInt(places.length)];
            if (!clashes(place, ship)) {
                layout[ship++] = place;
            } else if (!place.isOneCell()) {
                // A single cell may try again unbiased: it has as many places wherever the other ships lie.
                return false;
            }
        }
        return ship == layout.length;
    }

    private boolean clashes(Block place, int shipsDropped) {
        for (int ship = 0; ship < shipsDropped; ship++) {
            if (place.overlaps(layout[ship])) {
                return true;
            }
        }
        return false;
    }
}

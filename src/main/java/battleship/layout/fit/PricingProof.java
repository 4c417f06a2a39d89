package battleship.layout.fit;

import battleship.layout.grid.Block;
import battleship.layout.grid.FreeCells;
import battleship.layout.grid.PackingProblem;
import battleship.layout.grid.ShipGroup;
import java.util.ArrayList;
import java.util.List;

/**
 * Looks for a certificate that even the linear relaxation has no solution, where a {@link Colouring} is too regular for
 * the obstacles.
 *
 * <p>Give each cell a price of zero or more. Ships never share a cell, so in any layout they pay at most the price of
 * the whole grid. If they would pay more even at their cheapest places, there is no layout. The prices are the dual
 * variables, found by gradient ascent with momentum: a cell in demand more than once grows dearer.
 */
final class PricingProof {
    private static final int ROUNDS = 1_000;
    private static final double MOMENTUM = 0.99;
    private static final double STEP_SIZE = 2;

    /** Far above any rounding error, so that a proof is never an accident of arithmetic. */
    private static final double SAFETY_MARGIN = 1e-3;

    private final List<GroupDemand> groups = new ArrayList<>();
    private final double[] prices;
    private final double[] velocities;
    private final double step;

    private PricingProof(PackingProblem problem) {
        FreeCells grid = problem.newGrid();
        prices = new double[grid.width() * grid.height()];
        velocities = new double[prices.length];
        // A large ship's cost sums many prices, so a full step would oscillate.
        step = STEP_SIZE / problem.groups().get(0).shipArea();
        for (ShipGroup group : problem.groups()) {
            groups.add(new GroupDemand(group.count(), problem.places(group), grid.width()));
        }
    }

    /** Each ship must have a place. */
    static boolean provesImpossible(PackingProblem problem) {
        PricingProof proof = new PricingProof(problem);
        for (int round = 0; round < ROUNDS; round++) {
            if (proof.roundEndsInProof()) {
                return true;
            }
        }
        return false;
    }

    private boolean roundEndsInProof() {
        double[] demand = new double[prices.length];
        double shortfall = 0;
        for (GroupDemand group : groups) {
            shortfall += group.addDemand(prices, demand);
        }
        for (int cell = 0; cell < prices.length; cell++) {
            shortfall -= prices[cell];
            reprice(cell, demand[cell]);
        }
        return shortfall > SAFETY_MARGIN;
    }

    private void reprice(int cell, double demand) {
        double excessDemand = Math.min(1, demand - 1);
        velocities[cell] = Math.max(-prices[cell], MOMENTUM * velocities[cell] + step * excessDemand);
        prices[cell] += velocities[cell];
    }

    /** Spreads the ships of a group in fractions over their places, by a softmin of the costs. */
    private static final class GroupDemand {
        private final int ships;
        private final int[][] cellsByPlace;

        GroupDemand(int ships, List<Block> places, int gridWidth) {
            this.ships = ships;
            this.cellsByPlace =
                    places.stream().map(place -> cells(place, gridWidth)).toArray(int[][]::new);
        }

        private static int[] cells(Block place, int gridWidth) {
            int[] cells = new int[place.width() * place.height()];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = (place.row() + i / place.width()) * gridWidth + place.column() + i % place.width();
            }
            return cells;
        }

        /** Adds its share to each cell's demand, and returns the least that its ships could pay. */
        double addDemand(double[] prices, double[] demand) {
            double[] costs = new double[cellsByPlace.length];
            double cheapest = Double.MAX_VALUE;
            for (int place = 0; place < costs.length; place++) {
                for (int cell : cellsByPlace[place]) {
                    costs[place] += prices[cell];
                }
                cheapest = Math.min(cheapest, costs[place]);
            }
            double[] weights = new double[costs.length];
            double totalWeight = 0;
            for (int place = 0; place < costs.length; place++) {
                weights[place] = decay(costs[place] - cheapest);
                totalWeight += weights[place];
            }
            for (int place = 0; place < costs.length; place++) {
                double share = ships * weights[place] / totalWeight;
                for (int cell : cellsByPlace[place]) {
                    demand[cell] += share;
                }
            }
            return ships * cheapest;
        }

        /** Close to exp(-x), and the same to the last bit on every machine. */
        private static double decay(double x) {
            double root = 1 / (1 + x / 16);
            for (int squaring = 0; squaring < 4; squaring++) {
                root *= root;
            }
            return root;
        }
    }
}

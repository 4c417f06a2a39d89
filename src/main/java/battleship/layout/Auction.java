package battleship.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * Looks for a proof that suits one puzzle's obstacles, where a {@link Colouring} is too regular to help.
 *
 * <p>Give each cell a price of zero or more. Ships never share a cell, so in any layout they pay at most the price of
 * the whole grid. If they would pay more even at their cheapest places, there is no layout. To find such prices, ships
 * bid for cheap places, and cells that are asked for more than once grow dearer.
 */
final class Auction {
    private static final int ROUNDS = 1_000;
    private static final double MOMENTUM = 0.99;
    private static final double BRISKNESS = 2;

    /** Far above any rounding error, so that a proof is never an accident of arithmetic. */
    private static final double SAFETY_MARGIN = 1e-3;

    private final List<Bidder> bidders = new ArrayList<>();
    private final double[] prices;
    private final double[] trends;
    private final double step;

    private Auction(Puzzle puzzle) {
        Grid grid = puzzle.newGrid();
        prices = new double[grid.width() * grid.height()];
        trends = new double[prices.length];
        // A large ship feels many cells change at once, and would make prices swing.
        step = BRISKNESS / puzzle.squadrons().get(0).shipArea();
        for (Squadron squadron : puzzle.squadrons()) {
            bidders.add(new Bidder(squadron.count(), puzzle.places(squadron), grid.width()));
        }
    }

    /** Each ship must have a place. */
    static boolean provesImpossible(Puzzle puzzle) {
        Auction auction = new Auction(puzzle);
        for (int round = 0; round < ROUNDS; round++) {
            if (auction.roundEndsInProof()) {
                return true;
            }
        }
        return false;
    }

    private boolean roundEndsInProof() {
        double[] demand = new double[prices.length];
        double shortfall = 0;
        for (Bidder bidder : bidders) {
            shortfall += bidder.bid(prices, demand);
        }
        for (int cell = 0; cell < prices.length; cell++) {
            shortfall -= prices[cell];
            reprice(cell, demand[cell]);
        }
        return shortfall > SAFETY_MARGIN;
    }

    private void reprice(int cell, double demand) {
        double excessDemand = Math.min(1, demand - 1);
        trends[cell] = Math.max(-prices[cell], MOMENTUM * trends[cell] + step * excessDemand);
        prices[cell] += trends[cell];
    }

    /** A squadron, which spreads its ships in fractions over its places: the cheaper the place, the more. */
    private static final class Bidder {
        private final int ships;
        private final int[][] cellsByPlace;

        Bidder(int ships, List<Block> places, int gridWidth) {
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
        double bid(double[] prices, double[] demand) {
            double[] costs = new double[cellsByPlace.length];
            double cheapest = Double.MAX_VALUE;
            for (int place = 0; place < costs.length; place++) {
                for (int cell : cellsByPlace[place]) {
                    costs[place] += prices[cell];
                }
                cheapest = Math.min(cheapest, costs[place]);
            }
            double[] appeals = new double[costs.length];
            double totalAppeal = 0;
            for (int place = 0; place < costs.length; place++) {
                appeals[place] = decay(costs[place] - cheapest);
                totalAppeal += appeals[place];
            }
            for (int place = 0; place < costs.length; place++) {
                double share = ships * appeals[place] / totalAppeal;
                for (int cell : cellsByPlace[place]) {
                    demand[cell] += share;
                }
            }
            return ships * cheapest;
        }

        /** Close to exp(-x), but quicker, and the same to the last bit on every machine. */
        private static double decay(double x) {
            double root = 1 / (1 + x / 16);
            for (int squaring = 0; squaring < 4; squaring++) {
                root *= root;
            }
            return root;
        }
    }
}

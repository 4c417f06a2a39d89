package battleship.habit;

import battleship.game.Coordinate;
import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How early a player fires at each cell. Games on an ocean of another size are scaled to this one. */
final class SearchOrder {
    /** How strongly the rival prefers places that are searched late. A higher value would make it predictable. */
    private static final double STRENGTH = 16;

    /** The average includes this many imaginary games with no search order, so that one or two games weigh little. */
    private static final double PRIOR_GAMES = 2;

    private final Size size;

    /** For each game and cell, the share of the ocean that the player had fired at before that cell. */
    private final List<double[]> times = new ArrayList<>();

    SearchOrder(List<PastGame> games, Size size) {
        this.size = size;
        games.stream().filter(game -> !game.shots().isEmpty()).forEach(game -> times.add(timesOf(game)));
    }

    private double[] timesOf(PastGame game) {
        Size playedOn = game.size();
        double[] ranks = new double[playedOn.area()];
        // A cell that was never fired at gets the average rank of the remaining cells.
        Arrays.fill(ranks, (game.shots().size() + playedOn.area()) / 2.0);
        for (int rank = 0; rank < game.shots().size(); rank++) {
            ranks[playedOn.indexOf(game.shots().get(rank).cell())] = rank;
        }
        return size.cells().stream()
                .map(cell -> new Coordinate(
                        stretch(cell.column(), size.width(), playedOn.width()),
                        stretch(cell.row(), size.height(), playedOn.height())))
                .mapToDouble(cell -> ranks[playedOn.indexOf(cell)] / playedOn.area())
                .toArray();
    }

    /** Scales a row or column number. Edges map to edges, because habits about the rim matter most. */
    private static int stretch(int index, int from, int to) {
        return (int) Math.round((double) index * (to - 1) / Math.max(1, from - 1));
    }

    /** The weight of a hiding place. It grows with how late the player's first shot at it comes, on average. */
    double shelter(Place place) {
        List<Coordinate> cells = place.cells();
        double sum = 0;
        for (double[] game : times) {
            double found = 1;
            for (Coordinate cell : cells) {
                found = Math.min(found, game[size.indexOf(cell)]);
            }
            sum += found;
        }
        return StrictMath.exp(STRENGTH * sum / (times.size() + PRIOR_GAMES));
    }
}

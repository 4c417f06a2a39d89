package battleship.habit;

import battleship.game.Coordinate;
import battleship.game.PastGame;
import battleship.game.Place;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** When a player came to each cell in each of their games. Another ocean is stretched to fit this one. */
final class SearchOrder {
    /** How strongly a place is favoured for being found later. More would make the hiding places easy to guess. */
    private static final double STRENGTH = 16;

    /** A search is believed as if so many more games had shown no order at all. */
    private static final double DOUBT = 2;

    private final Size size;

    /** By game and by cell, the share of the ocean that was fired at before it. */
    private final List<double[]> times = new ArrayList<>();

    SearchOrder(List<PastGame> games, Size size) {
        this.size = size;
        games.stream().filter(game -> !game.shots().isEmpty()).forEach(game -> times.add(timesOf(game)));
    }

    private double[] timesOf(PastGame game) {
        Size then = game.size();
        double[] ranks = new double[then.area()];
        // The cells that were left would have come anywhere among the rest.
        Arrays.fill(ranks, (game.shots().size() + then.area()) / 2.0);
        for (int rank = 0; rank < game.shots().size(); rank++) {
            ranks[then.indexOf(game.shots().get(rank).cell())] = rank;
        }
        return size.cells().stream()
                .map(cell -> new Coordinate(
                        stretch(cell.column(), size.width(), then.width()),
                        stretch(cell.row(), size.height(), then.height())))
                .mapToDouble(cell -> ranks[then.indexOf(cell)] / then.area())
                .toArray();
    }

    /** The first and the last stay so, since the rim matters most. */
    private static int stretch(int index, int from, int to) {
        return (int) Math.round((double) index * (to - 1) / Math.max(1, from - 1));
    }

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
        return StrictMath.exp(STRENGTH * sum / (times.size() + DOUBT));
    }
}

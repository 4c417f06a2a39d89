package battleship.screen.board;

import java.util.List;
import java.util.stream.IntStream;

/** A cell's size in characters, which are about twice as tall as wide. */
public record CellShape(int width, int height) {
    private static final int MAX_HEIGHT = 6;

    /** Every shape that is near enough to a square, down to the single character that any ocean fits in. */
    static final List<CellShape> ALL = IntStream.rangeClosed(1, MAX_HEIGHT)
            .boxed()
            .flatMap(height -> IntStream.rangeClosed(2 * height - 1, (5 * height + 1) / 2)
                    .mapToObj(width -> new CellShape(width, height)))
            .toList();

    /** The side of a square of this area, less something for being oblong. */
    double worth() {
        double tall = 2.0 * height;
        return Math.sqrt(width * tall * Math.sqrt(Math.min(width, tall) / Math.max(width, tall)));
    }
}

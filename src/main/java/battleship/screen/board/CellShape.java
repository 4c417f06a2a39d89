package battleship.screen.board;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A cell's size in characters, which are about twice as tall as they are wide. */
public record CellShape(int width, int height) {
    private static final int MAX_HEIGHT = 6;

    /** Every shape that is near enough to a square, down to the single character that any ocean fits in. */
    static final List<CellShape> LARGEST_FIRST = IntStream.rangeClosed(1, MAX_HEIGHT)
            .boxed()
            .flatMap(height -> IntStream.rangeClosed(2 * height - 1, (5 * height + 1) / 2)
                    .mapToObj(width -> new CellShape(width, height)))
            .sorted(Comparator.comparingInt(shape -> -shape.width() * shape.height()))
            .toList();
}

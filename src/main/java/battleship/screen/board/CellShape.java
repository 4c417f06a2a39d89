package battleship.screen.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cell's size in characters, which are about twice as tall as they are wide. */
public record CellShape(int width, int height) {
    private static final int MAX_HEIGHT = 6;

    /** Every shape that looks roughly square, down to a single character. */
    static final List<CellShape> LARGEST_FIRST = largestFirst();

    private static List<CellShape> largestFirst() {
        List<CellShape> shapes = new ArrayList<>();
        for (int height = 1; height <= MAX_HEIGHT; height++) {
            for (int width = 2 * height - 1; width <= (5 * height + 1) / 2; width++) {
                shapes.add(new CellShape(width, height));
            }
        }
        shapes.sort(Comparator.comparingInt(shape -> -shape.width() * shape.height()));
        return List.copyOf(shapes);
    }

    /** This is written by hand, because the first call of a record's generated method slows the program's start. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellShape shape && width == shape.width && height == shape.height;
    }

    @Override
    public int hashCode() {
        return 31 * width + height;
    }
}

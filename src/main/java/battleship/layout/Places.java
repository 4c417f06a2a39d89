package battleship.layout;

import java.util.ArrayList;
import java.util.List;

/** Every place open to a ship at one moment, kept as bits so that one can be picked without listing them all. */
final class Places {
    private final List<Shape> shapes;
    private final int height;

    /** For each shape in turn, a line for each row: the columns at which the shape can start there. */
    private final int[] lines;

    private Places(List<Shape> shapes, int height, int[] lines) {
        this.shapes = shapes;
        this.height = height;
        this.lines = lines;
    }

    static Places of(Squadron squadron, Grid grid) {
        int[] lines = new int[squadron.shapes().size() * grid.height()];
        int line = 0;
        for (Shape shape : squadron.shapes()) {
            for (int row = 0; row < grid.height(); row++) {
                lines[line++] = grid.starts(shape, row);
            }
        }
        return new Places(squadron.shapes(), grid.height(), lines);
    }

    int count() {
        int count = 0;
        for (int columns : lines) {
            count += Integer.bitCount(columns);
        }
        return count;
    }

    /** Horizontal places come first, each kind in reading order. */
    Block get(int rank) {
        int line = 0;
        int toSkip = rank;
        while (toSkip >= Integer.bitCount(lines[line])) {
            toSkip -= Integer.bitCount(lines[line++]);
        }
        int columns = lines[line];
        for (; toSkip > 0; toSkip--) {
            columns = withoutLeftmost(columns);
        }
        return leftmost(line, columns);
    }

    List<Block> toList() {
        List<Block> places = new ArrayList<>(count());
        for (int line = 0; line < lines.length; line++) {
            for (int columns = lines[line]; columns != 0; columns = withoutLeftmost(columns)) {
                places.add(leftmost(line, columns));
            }
        }
        return places;
    }

    private Block leftmost(int line, int columns) {
        return shapes.get(line / height).at(Integer.numberOfTrailingZeros(columns), line % height);
    }

    private static int withoutLeftmost(int columns) {
        return columns & (columns - 1);
    }
}

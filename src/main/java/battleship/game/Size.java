package battleship.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The width and height of an ocean, in cells. */
public record Size(int width, int height) {
    public static final int MAX_SIDE = 25;

    private static final Pattern WRITTEN = Pattern.compile("([0-9]{1,9})[xX]([0-9]{1,9})");

    public Size {
        if (!isValidSide(width) || !isValidSide(height)) {
            throw new IllegalArgumentException("No ocean measures " + width + "x" + height);
        }
    }

    private static boolean isValidSide(int side) {
        return side >= 1 && side <= MAX_SIDE;
    }

    /** Empty when a side is out of range. */
    public static Optional<Size> ifValid(int width, int height) {
        return isValidSide(width) && isValidSide(height) ? Optional.of(new Size(width, height)) : Optional.empty();
    }

    /** Reads what {@link #toString} writes, in any letter case. */
    public static Optional<Size> parse(String text) {
        Matcher sides = WRITTEN.matcher(text);
        return sides.matches()
                ? ifValid(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)))
                : Optional.empty();
    }

    public int area() {
        return width * height;
    }

    public boolean contains(Coordinate cell) {
        return cell.column() >= 0 && cell.column() < width && cell.row() >= 0 && cell.row() < height;
    }

    /** The cell's index in reading order: left to right, then top to bottom. */
    public int indexOf(Coordinate cell) {
        if (!contains(cell)) {
            throw new IllegalArgumentException(cell + " is outside " + this);
        }
        return cell.row() * width + cell.column();
    }

    public Coordinate cellAt(int index) {
        return new Coordinate(index % width, index / width);
    }

    public Coordinate lastCell() {
        return new Coordinate(width - 1, height - 1);
    }

    /** Every cell, in reading order. */
    public List<Coordinate> cells() {
        return IntStream.range(0, area()).mapToObj(this::cellAt).toList();
    }

    /** This is written by hand, because the first call of a record's generated method slows the program's start. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Size size && width == size.width && height == size.height;
    }

    @Override
    public int hashCode() {
        return 31 * width + height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }

    /** The cells of the ocean that are exactly that many king's moves from a cell, in reading order. */
    public List<Coordinate> ring(Coordinate centre, int distance) {
        List<Coordinate> ring = new ArrayList<>();
        for (int row = centre.row() - distance; row <= centre.row() + distance; row++) {
            for (int column = centre.column() - distance; column <= centre.column() + distance; column++) {
                Coordinate cell = new Coordinate(column, row);
                if (contains(cell) && cell.kingMovesTo(centre) == distance) {
                    ring.add(cell);
                }
            }
        }
        return ring;
    }
}

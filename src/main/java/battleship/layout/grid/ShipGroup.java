package battleship.layout.grid;

import battleship.game.Spacing;
import java.util.List;

/** The unplaced ships of one length, and the shapes that each may take. */
public record ShipGroup(int length, int count, List<Shape> shapes) {
    static ShipGroup of(int length, int count, Spacing spacing) {
        Shape horizontal = Shape.of(length, false, spacing);
        Shape vertical = Shape.of(length, true, spacing);
        return new ShipGroup(length, count, length == 1 ? List.of(horizontal) : List.of(horizontal, vertical));
    }

    public int shipArea() {
        return shapes.get(0).area();
    }
}

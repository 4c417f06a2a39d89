package battleship.screen.setup;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.screen.board.Viewport;

/** The ship that follows the cursor during placement. It knows its direction, and which of its cells is held. */
final class ShipInHand {
    private final Size size;
    private final Viewport viewport;
    private boolean vertical;
    private int heldBy;

    ShipInHand(Size size, Viewport viewport) {
        this.size = size;
        this.viewport = viewport;
    }

    private Coordinate cursor() {
        return viewport.cursor();
    }

    void turn() {
        vertical = !vertical;
    }

    /** Returns the ship at the cursor, pushed back inside the ocean if it would cross the edge. */
    Ship ship(ShipType type) {
        int back = Math.min(heldBy, type.length() - 1);
        int along = (vertical ? cursor().row() : cursor().column()) - back;
        int start = Math.max(0, Math.min(along, (vertical ? size.height() : size.width()) - type.length()));
        return new Ship(
                type,
                vertical ? new Coordinate(cursor().column(), start) : new Coordinate(start, cursor().row()),
                vertical);
    }

    /** Picks up a ship without moving it. It is held by the cell under the cursor, or else by its first cell. */
    void take(Ship ship) {
        heldBy = Math.max(0, ship.cells().indexOf(cursor()));
        viewport.moveTo(ship.cells().get(heldBy));
        vertical = ship.length() > 1 ? ship.vertical() : vertical;
    }

    /** Picks up a new ship, and moves the cursor to the next place where that ship is allowed. */
    void takeNew(ShipType type, Fleet fleet) {
        Coordinate from = cursor();
        heldBy = 0;
        vertical = type.length() > (vertical ? size.height() : size.width()) ? !vertical : vertical;
        for (int i = 0; i < size.area(); i++) {
            int down = from.row() + i;
            Coordinate cell =
                    new Coordinate((from.column() + down / size.height()) % size.width(), down % size.height());
            if (fleet.refusal(new Ship(type, cell, vertical)).isEmpty()) {
                viewport.moveTo(cell);
                return;
            }
        }
    }
}

package battleship.game;

import org.jspecify.annotations.Nullable;

/** The answer to a shot. It holds only what the rules announce, so code that sees only results cannot cheat. */
public sealed interface ShotResult {
    /**
     * The shot fell in the water. With the {@link Sonar} on, a miss also tells how near a ship is.
     *
     * @param distance the king's moves to the nearest ship cell that has not been hit, or {@code range + 1} if none is
     *     in range
     * @param range the sonar's range, which is 0 when it is off
     */
    record Miss(int distance, int range) implements ShotResult {
        /** A miss without a sonar reading. */
        public Miss() {
            this(1, 0);
        }

        /** Whether the sonar found a ship at {@code distance}. No nearer cell hides a ship in either case. */
        public boolean isContact() {
            return distance <= range;
        }
    }

    /** The shot damaged a ship without sinking it. The type is null unless the rules have {@link Hits#NAMED}. */
    record Hit(@Nullable ShipType type) implements ShotResult {}

    /** The shot hit the last intact cell of a ship. The whole ship is then revealed. */
    record Sunk(Ship wreck) implements ShotResult {}

    /** Whether the shot struck a ship, including when it sank it. */
    default boolean isHit() {
        return !(this instanceof Miss);
    }
}

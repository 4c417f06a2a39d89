package battleship.game;

import org.jspecify.annotations.Nullable;

/** What a shot is answered. It holds no more than the rules announce, so nothing built on results can know a secret. */
public sealed interface ShotResult {
    /**
     * Water, and what the sonar heard from there.
     *
     * @param distance in king's moves, to the nearest ship cell not yet hit; one more than the range if that is beyond it
     * @param range 0 without a sonar
     */
    record Miss(int distance, int range) implements ShotResult {
        public Miss() {
            this(1, 0);
        }

        /** Whether a ship is at exactly that distance. Any cell nearer than it is water either way. */
        public boolean isContact() {
            return distance <= range;
        }
    }

    /** The type is given under {@link Hits#NAMED} only. */
    record Hit(@Nullable ShipType type) implements ShotResult {
        public Hit() {
            this(null);
        }
    }

    record Sunk(Ship wreck) implements ShotResult {}

    /** True of a sinking too. */
    default boolean isHit() {
        return !(this instanceof Miss);
    }
}

package battleship.game;

/** What a shot is answered. A hit carries no ship, so nothing built on results can tell which one it was. */
public sealed interface ShotResult {

    record Miss() implements ShotResult {}

    record Hit() implements ShotResult {}

    record Sunk(Ship wreck) implements ShotResult {}

    /** True of a sinking too. */
    default boolean isHit() {
        return !(this instanceof Miss);
    }
}

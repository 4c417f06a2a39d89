package battleship.flow.setup;

import battleship.game.ShipSet;
import java.util.Optional;

/** The entries of the ship set question. */
public enum SetChoice {
    CLASSIC,
    POLISH,
    CUSTOM;

    /** Empty for the custom set, whose ships are asked for one type at a time. */
    public Optional<ShipSet> ships() {
        return switch (this) {
            case CLASSIC -> Optional.of(ShipSet.CLASSIC);
            case POLISH -> Optional.of(ShipSet.POLISH);
            case CUSTOM -> Optional.empty();
        };
    }
}

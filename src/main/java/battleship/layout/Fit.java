package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Rules;

/** Whether ships can be laid out and, if they cannot, why. */
public enum Fit {
    FITS,
    NO_SHIP,
    SHIP_TOO_LONG,
    /** The ships cover more cells than are free, counting the gaps that they must keep. */
    TOO_LITTLE_ROOM,
    /** There are enough cells, but it is proven that the ships cannot be arranged on them. */
    NO_LAYOUT,
    /** The search ran out of steps with neither a layout nor a proof. */
    TOO_CROWDED_TO_TELL;

    public static Fit of(Rules rules) {
        return of(Fleet.empty(rules));
    }

    /** Whether the unplaced ships can join those placed. A complete fleet fits. */
    public static Fit of(Fleet partial) {
        return Packer.pack(partial).fit();
    }

    /** Whether it is proven that the ships do not fit. {@link #TOO_CROWDED_TO_TELL} is no proof. */
    public boolean isImpossible() {
        return this != FITS && this != TOO_CROWDED_TO_TELL;
    }
}

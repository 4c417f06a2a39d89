package battleship.layout;

import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.layout.fit.Packer;

/** Whether ships can be laid out and, if they cannot, why. */
public enum Fit {
    FITS,
    NO_SHIP,
    SHIP_TOO_LONG,
    /** The ships cover more cells than are free, counting the gaps that they must keep. */
    TOO_LITTLE_ROOM,
    /** There are cells enough, yet provably no way to arrange the ships. */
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

    /** Proved not to fit, which {@link #TOO_CROWDED_TO_TELL} is not. */
    public boolean isImpossible() {
        return this != FITS && this != TOO_CROWDED_TO_TELL;
    }
}

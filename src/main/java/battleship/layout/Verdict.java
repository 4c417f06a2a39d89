package battleship.layout;

import java.util.List;

/**
 * A fit with its evidence.
 *
 * @param layout a block for each unplaced ship, in any order; empty unless they fit
 */
record Verdict(Fit fit, List<Block> layout) {
    static Verdict fits(List<Block> layout) {
        return new Verdict(Fit.FITS, List.copyOf(layout));
    }

    static Verdict of(Fit fit) {
        return new Verdict(fit, List.of());
    }

    boolean isDecided() {
        return fit != Fit.TOO_CROWDED_TO_TELL;
    }
}

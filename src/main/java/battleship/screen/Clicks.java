package battleship.screen;

import battleship.loop.Event.Repeat;
import battleship.terminal.input.Input;
import org.jspecify.annotations.Nullable;

/** Lets a click act only if it means what it did on the screen that was in sight when its gesture began. */
final class Clicks {
    private @Nullable Click previous;

    private record Click(Input.Mouse mouse, Sight begunOn) {}

    /** @param seen the screen in sight at the press, which is not the present one while a shot is shown */
    boolean acts(Input.Mouse click, Repeat repeat, Sight seen, Sight present) {
        Click first = repeat == Repeat.NONE ? null : previous;
        // Clicks that go on without a pause stay with the player who began them.
        previous = new Click(click, first == null || first.begunOn().isSameTurn(seen) ? seen : first.begunOn());
        if (!seen.agreesWith(present, click)) {
            return false;
        }
        if (first == null) {
            return repeat != Repeat.SURE;
        }
        boolean meantAgain =
                present.isOnStepper(click) || (repeat == Repeat.POSSIBLE && !present.isSameCell(first.mouse(), click));
        return meantAgain && first.begunOn().agreesWith(present, click);
    }
}

package battleship.flow.review;

import battleship.flow.CurrentGame;
import battleship.flow.Phase;
import org.jspecify.annotations.Nullable;

/** A phase of the review. */
interface ReviewPhase extends Phase.InGame {
    ReviewedGame reviewed();

    @Override
    default CurrentGame current() {
        return reviewed().current();
    }

    /** The reviewed game does not count as being played, so a review never saves it. */
    @Override
    default @Nullable CurrentGame playing() {
        return reviewed().exit().playing();
    }
}

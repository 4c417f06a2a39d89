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

    /** Looking back writes nothing. */
    @Override
    default @Nullable CurrentGame playing() {
        return reviewed().exit().playing();
    }
}

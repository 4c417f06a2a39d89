package battleship.flow.phase.review;

import battleship.flow.Match;
import battleship.flow.phase.Phase;
import org.jspecify.annotations.Nullable;

/** A phase of the review. */
interface ReviewPhase extends Phase.InMatch {
    ReviewedGame reviewed();

    @Override
    default Match match() {
        return reviewed().match();
    }

    /** Looking back writes nothing. */
    @Override
    default @Nullable Match playing() {
        return reviewed().exit().playing();
    }
}

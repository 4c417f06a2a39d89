package battleship.flow.scene;

import battleship.flow.settings.Settings;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Ocean;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.layout.Fit;
import battleship.review.Rating;
import battleship.review.Summary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands behind a question. */
public sealed interface View {
    /** Whether it shows one of two humans' fleets, and so must leave no trace afterwards. */
    default boolean isSecret() {
        return false;
    }

    /** A view with the oceans in it. */
    sealed interface AtSea extends View {
        Boards table();
    }

    /** A game left unfinished is offered when there is one. */
    record Lobby(Settings settings, @Nullable UnfinishedGame unfinished) implements View {}

    record Sizing(Rules offered) implements View {}

    /** The type being counted is given while the counts are asked one by one. */
    record Mustering(Rules offered, Fit fit, @Nullable ShipType counting) implements View {}

    /** The start is given while the ship's direction is asked. */
    record Placement(Boards table, Fleet fleet, @Nullable Coordinate start) implements AtSea {
        @Override
        public boolean isSecret() {
            return table.isHotSeat();
        }
    }

    /** Nothing at all, while people change places. */
    record Curtain() implements View {}

    record Battle(Boards table) implements AtSea {}

    record OwnFleet(Boards table, Ocean ocean) implements AtSea {
        @Override
        public boolean isSecret() {
            return table.isHotSeat();
        }
    }

    record Ending(Boards table, Side winner, boolean resigned, Pair<Integer> hints) implements AtSea {}

    /** The oceans just before a volley, whose number counts from 1. */
    record Replay(Boards table, int move, int moves, List<Rating> ratings, boolean playing) implements AtSea {}

    record Verdict(
            Boards table, Pair<Summary> summaries, @Nullable Side winner, boolean resigned) implements AtSea {
        /** The shots of whoever fired more, which is how long the race is. */
        public int mostShots() {
            return Math.max(summaries.one().shots(), summaries.two().shots());
        }

        /** The hits that a side had made after that many of its own shots, or after all of them. */
        public int hitsAfter(Side side, int shots) {
            List<Integer> race = summaries.get(side).race();
            int fired = Math.min(shots, race.size());
            return fired == 0 ? 0 : race.get(fired - 1);
        }
    }
}

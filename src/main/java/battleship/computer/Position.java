package battleship.computer;

import battleship.computer.odds.Candidates;
import battleship.computer.odds.Odds;
import battleship.game.Place;
import battleship.game.TargetView;
import java.util.List;
import java.util.stream.Stream;

/** What a shooter knows, the places where ships may still lie, and their odds if all layouts are equally likely. */
record Position(TargetView view, Candidates candidates, Odds odds) {
    /** The limits on the work for one move. They are far below the heat map's, which keeps a move quick. */
    private static final Odds.Limits LIMITS = new Odds.Limits(500, 2, 1_000);

    static Position of(TargetView view) {
        Candidates candidates = new Candidates(view);
        return new Position(view, candidates, Odds.of(candidates, LIMITS));
    }

    /** The wrecks, and each hit on a ship afloat. */
    List<Place> knownShips() {
        return Stream.concat(
                        view.wrecks().stream().map(Place::of),
                        candidates.hits().stream().map(hit -> Place.of(hit.cell())))
                .toList();
    }
}

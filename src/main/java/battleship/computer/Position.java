package battleship.computer;

import battleship.computer.odds.Candidates;
import battleship.computer.odds.Odds;
import battleship.computer.odds.WorkLimits;
import battleship.game.Place;
import battleship.game.Rules;
import battleship.game.TargetView;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What has been announced, with the places that it leaves and their odds when every layout is equally likely. */
record Position(TargetView view, Candidates candidates, Odds odds) {
    private static final WorkLimits LIMITS = new WorkLimits(500, 2, 1_000);

    public static Position of(TargetView view) {
        Candidates candidates = new Candidates(view);
        return new Position(view, candidates, Odds.of(candidates, LIMITS));
    }

    Rules rules() {
        return view.rules();
    }

    /** The wrecks, and each hit on a ship afloat. */
    List<Place> knownShips() {
        return Stream.concat(
                        view.wrecks().stream().map(Place::of),
                        Arrays.stream(candidates.hits())
                                .mapToObj(view.size()::cellAt)
                                .map(Place::of))
                .toList();
    }
}

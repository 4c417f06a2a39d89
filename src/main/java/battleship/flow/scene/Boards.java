package battleship.flow.scene;

import battleship.flow.Match;
import battleship.game.Aid;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.game.Volley;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Both oceans and what is said around them.
 *
 * @param focus whose ocean the question is about
 * @param viewer the one side that this terminal plays; null when two players share it
 * @param log the latest volleys, oldest first
 * @param volleys how many have been fired in all
 */
public record Boards(Pair<Board> both, Side focus, @Nullable Side viewer, List<Volley> log, int volleys, List<HintTaken> hints, Set<Aid> aids, Pair<Integer> score) {
    private static final int LOG_LENGTH = 60;

    /** The one place where a fleet passes from the game to a scene: only for the sides listed as open. */
    public static Boards of(Match match, Side focus, Side... open) {
        Game game = match.game();
        List<Volley> log = game.latestVolleys(LOG_LENGTH);
        Pair<Board> both = Pair.of(side -> new Board(
                match.seat(side), game.ocean(side).view(), List.of(open).contains(side) ? game.fleet(side) : null,
                lastTurnOf(side.other(), log), List.of(), null, null));
        return new Boards(both, focus, match.viewer(), log, game.volleyCount(), match.hints(), match.record().aids(), match.series().score());
    }

    /** The cells of the shooter's latest unbroken run of volleys. */
    private static List<Coordinate> lastTurnOf(Side shooter, List<Volley> log) {
        List<Coordinate> cells = new ArrayList<>();
        Side previous = shooter;
        for (Volley volley : log) {
            if (volley.shooter() == shooter) {
                if (previous != shooter) { cells.clear(); }
                cells.addAll(volley.cells());
            }
            previous = volley.shooter();
        }
        return cells;
    }

    public Boards withFocused(Board board) { return new Boards(both.with(focus, board), focus, viewer, log, volleys, hints, aids, score); }

    public Board get(Side owner) { return both.get(owner); }

    public Board focused() { return get(focus); }

    public Seat seat(Side side) { return get(side).owner(); }

    public Rules rules() { return focused().known().rules(); }

    public boolean isHotSeat() { return viewer == null; }
}

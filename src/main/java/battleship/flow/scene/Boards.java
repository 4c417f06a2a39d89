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

/**
 * Both oceans and what is said around them.
 *
 * @param focus whose ocean the question is about
 * @param log the latest volleys, oldest first
 */
public record Boards(Pair<Board> boards, Side focus, List<Volley> log, Set<Aid> aids, Pair<Integer> score) {
    private static final int LOG_LENGTH = 60;

    /** The one place where a fleet passes from the game to a scene: only for the sides listed as open. */
    public static Boards of(Match match, Side focus, Side... open) {
        Game game = match.game();
        List<Volley> log = game.latestVolleys(LOG_LENGTH);
        Pair<Board> boards = Pair.of(side -> new Board(
                match.seat(side),
                game.ocean(side).view(),
                List.of(open).contains(side) ? game.fleet(side) : null,
                lastTurnOf(side.other(), log),
                List.of(),
                null,
                null));
        return new Boards(
                boards, focus, log, match.record().aids(), match.series().score());
    }

    /** The cells of the shooter's latest unbroken run of volleys. */
    private static List<Coordinate> lastTurnOf(Side shooter, List<Volley> log) {
        List<Coordinate> cells = new ArrayList<>();
        Side previous = shooter;
        for (Volley volley : log) {
            if (volley.shooter() == shooter) {
                if (previous != shooter) {
                    cells.clear();
                }
                cells.addAll(volley.cells());
            }
            previous = volley.shooter();
        }
        return cells;
    }

    public Boards withFocused(Board board) {
        return new Boards(boards.with(focus, board), focus, log, aids, score);
    }

    public Board focused() {
        return boards.get(focus);
    }

    public Seat seat(Side side) {
        return boards.get(side).owner();
    }

    public Rules rules() {
        return focused().known().rules();
    }

    public boolean isHotSeat() {
        return seat(Side.TWO).player().isHuman();
    }
}

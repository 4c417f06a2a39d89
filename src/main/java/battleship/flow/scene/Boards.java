package battleship.flow.scene;

import battleship.flow.CurrentGame;
import battleship.game.Aid;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.game.TargetView;
import battleship.game.Volley;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Both oceans, with the log and the scores shown around them.
 *
 * @param focus the side whose ocean the current question is about
 * @param viewer the side played at this terminal, or null when two players share it
 * @param log every volley, oldest first
 * @param placing whether the focused ocean's owner is still placing ships
 */
public record Boards(
        Pair<Board> both,
        Side focus,
        @Nullable Side viewer,
        List<Volley> log,
        List<HintTaken> hints,
        Set<Aid> aids,
        Pair<Integer> score,
        @Nullable MatchScore match,
        boolean placing) {

    /** The boards of a game. Only the fleets of the {@code open} sides are included, so no other can be drawn. */
    public static Boards of(CurrentGame current, Side focus, Side... open) {
        Game game = current.game();
        List<Volley> log = game.volleys();
        Pair<Board> both = Pair.of(side -> new Board(
                current.seat(side),
                game.ocean(side).view(),
                List.of(open).contains(side) ? game.fleet(side) : null,
                lastTurnOf(side.other(), log),
                List.of(),
                null,
                null));
        return new Boards(
                both,
                focus,
                current.viewer(),
                log,
                current.hints(),
                current.record().aids(),
                current.session().score().between(current.record().players()),
                MatchScore.of(current.record()),
                false);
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

    public Boards whilePlacing() {
        return new Boards(both, focus, viewer, log, hints, aids, score, match, true);
    }

    public boolean isPlacing(Side owner) {
        return placing && owner == focus;
    }

    public Boards withFocused(Board board) {
        return new Boards(both.with(focus, board), focus, viewer, log, hints, aids, score, match, placing);
    }

    public Boards with(@Nullable MatchScore other) {
        return new Boards(both, focus, viewer, log, hints, aids, score, other, placing);
    }

    /** These boards once those shots of a volley have landed. */
    public Boards after(Side shooter, List<Shot> shots) {
        if (shots.isEmpty()) {
            return this;
        }
        Volley volley = new Volley(shooter, shots);
        Board target = get(shooter.other());
        TargetView known = target.known().after(shots);
        Board struck = new Board(target.owner(), known, target.fleet(), volley.cells(), List.of(), null, null);
        return new Boards(
                both.with(shooter.other(), struck),
                focus,
                viewer,
                Stream.concat(log.stream(), Stream.of(volley)).toList(),
                hints,
                aids,
                score,
                match,
                placing);
    }

    /** Whether a hit by that side is bad news for the one player at this terminal. */
    public boolean isAgainstViewer(Side shooter) {
        return viewer == shooter.other();
    }

    public Board get(Side owner) {
        return both.get(owner);
    }

    public Board focused() {
        return get(focus);
    }

    public Seat seat(Side side) {
        return get(side).owner();
    }

    public Rules rules() {
        return focused().known().rules();
    }

    public boolean isHotSeat() {
        return viewer == null;
    }
}

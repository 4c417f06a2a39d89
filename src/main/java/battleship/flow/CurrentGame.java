package battleship.flow;

import battleship.flow.battle.Battle;
import battleship.flow.battle.GameOver;
import battleship.flow.battle.Waiting;
import battleship.flow.scene.HintTaken;
import battleship.flow.scene.Seat;
import battleship.flow.setup.FleetPlacement;
import battleship.flow.setup.HandOver;
import battleship.game.Game;
import battleship.game.Move;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The game being played, and the session that it belongs to.
 *
 * @param hints when each hint was taken since the game was started or resumed; the record only counts hints
 */
public record CurrentGame(Session session, GameRecord record, List<HintTaken> hints) {
    /** How many hints are kept for the log of shots. It never reaches back to older ones. */
    private static final int MAX_HINTS = 200;

    public Game game() {
        return record.game();
    }

    public Seat seat(Side side) {
        return Seat.of(record.players(), side);
    }

    /** The sides that humans play at this terminal. */
    public List<Side> ownSides() {
        return Stream.of(Side.values())
                .filter(side -> seat(side).player().isHuman() && side != session.remote())
                .toList();
    }

    public boolean isHotSeat() {
        return ownSides().size() == 2;
    }

    /** The side played at this terminal, or null when two players share the keyboard. */
    public @Nullable Side viewer() {
        return isHotSeat() ? null : ownSides().get(0);
    }

    /** The side whose player is at the keyboard during the battle. */
    public Side player() {
        return Objects.requireNonNullElse(viewer(), game().turn());
    }

    public CurrentGame with(Session other) {
        return new CurrentGame(other, record, hints);
    }

    public CurrentGame with(GameRecord later) {
        List<HintTaken> taken = new ArrayList<>(hints);
        for (Side side : Side.values()) {
            if (later.hints().get(side) > record.hints().get(side)) {
                taken.add(new HintTaken(side, later.game().volleyCount()));
            }
        }
        boolean renamed =
                !later.players().get(Session.HOST).equals(record.players().get(Session.HOST));
        return new CurrentGame(
                renamed
                        ? session.withHostNamed(
                                later.players().get(Session.HOST).name())
                        : session,
                later,
                List.copyOf(taken.subList(Math.max(0, taken.size() - MAX_HINTS), taken.size())));
    }

    public CurrentGame with(Game game) {
        return with(record.with(game));
    }

    public CurrentGame play(Move move) {
        return with(game().play(move));
    }

    public CurrentGame withHint() {
        return with(record.withHint(game().turn()));
    }

    /** Whether no shot has been fired yet, in this game or in an earlier game of its match. */
    public boolean isAboutToBegin() {
        return game().volleyCount() == 0 && !game().isOver() && record.match().game() == 1;
    }

    /** Goes to the phase that the game has reached: placing ships, the battle or the ending. */
    public Step proceed() {
        if (game().isOver()) {
            return GameOver.reopen(this);
        }
        for (Side side : ownSides()) {
            if (!game().fleet(side).isComplete()) {
                return isHotSeat() ? Step.to(new HandOver(this, side)) : FleetPlacement.open(this, side);
            }
        }
        if (session.remote() != null && game().volleyCount() == 0) {
            return Step.to(Waiting.untilPlaced(this));
        }
        if (!game().fleetsAreComplete()) {
            return Step.to(Waiting.untilPlaced(this))
                    .doing(services -> Battle.open(with(services.hideComputerFleet(record))));
        }
        return Battle.open(this);
    }
}

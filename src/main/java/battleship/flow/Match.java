package battleship.flow;

import battleship.flow.scene.Seat;
import battleship.game.Game;
import battleship.game.Move;
import battleship.game.Side;
import battleship.record.GameRecord;

/** The game being played, within its series. */
public record Match(Series series, GameRecord record) {
    public Game game() {
        return record.game();
    }

    public Seat seat(Side side) {
        return Seat.of(record.players(), side);
    }

    Match with(Game game) {
        return new Match(series, record.with(game));
    }

    Match play(Move move) {
        return with(game().play(move));
    }

    Match withHint() {
        return new Match(series, record.withHint(game().turn()));
    }

    /** Goes on from wherever the game stands. */
    Step proceed() {
        if (game().isOver()) {
            return Step.to(Ending.of(this));
        }
        for (Side side : Side.values()) {
            if (!game().fleet(side).isComplete() && seat(side).player().isHuman()) {
                return record.isHotSeat() ? Step.to(new HandOver(this, side)) : Shipyard.open(this, side);
            }
        }
        return Battle.open(ComputerSeat.place(this));
    }
}

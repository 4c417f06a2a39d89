package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.game.Fleet;
import battleship.game.Move;
import battleship.game.Refusal;
import battleship.game.Seed;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.layout.Fit;
import battleship.layout.Layouts;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * One player's fleet being placed: what the phases of steps 4 and 5 share.
 *
 * @param byHand how many of the first ships the player placed; the others are automatic
 * @param draws how often {@code auto} was used, so that each use gives another layout
 */
record Shipyard(Match match, Side side, int byHand, int draws) {
    static Step open(Match match, Side side) {
        Placing placing =
                new Placing(new Shipyard(match, side, match.game().fleet(side).size(), 0));
        return match.record().isHotSeat()
                ? Step.to(placing, new Notice.YourTurnToPlace(match.seat(side), match.seat(side.other())))
                : Step.to(placing);
    }

    Fleet fleet() {
        return match.game().fleet(side);
    }

    Boards table() {
        return Boards.of(match, side, side);
    }

    Prompt offer(Prompt prompt) {
        return prompt.offering(Command.AUTO, Command.UNDO, Command.RESET, Command.BACK, Command.NEW);
    }

    /** Why the ship may not go there, if it may not. */
    Optional<Notice> objection(Ship ship) {
        Optional<Refusal> refusal = fleet().refusal(ship);
        if (refusal.isPresent()) {
            return Optional.of(new Notice.Refused(refusal.get()));
        }
        return Fit.of(fleet().with(ship)).isImpossible()
                ? Optional.of(Notice.Mistake.LEAVES_NO_ROOM)
                : Optional.empty();
    }

    Step place(Ship ship) {
        return new Shipyard(match.play(new Move.Place(side, ship)), side, byHand + 1, draws).next();
    }

    /** The answers that mean the same in every phase of placing. */
    Step on(Intent intent, Phase asking) {
        if (intent instanceof Intent.Drop drop && !fleet().isComplete()) {
            Ship ship = Ship.at(fleet().nextType(), drop.start(), drop.direction());
            return objection(ship).map(asking::stay).orElseGet(() -> place(ship));
        }
        if (!(intent instanceof Command command)) {
            return asking.reject(intent);
        }
        return switch (command) {
            case AUTO -> auto(asking);
            case UNDO -> fleet().size() == 0 ? asking.stay(Notice.Mistake.NOTHING_TO_UNDO) : undo();
            case RESET -> keepFirst(0).after(Notice.News.OCEAN_EMPTIED);
            case BACK -> fleet().size() == 0 ? leave(asking) : undo();
            case START -> asking.stay(Notice.Mistake.FLEET_INCOMPLETE);
            case NEW -> Confirming.newGame(asking);
            default -> asking.reject(intent);
        };
    }

    private Step auto(Phase asking) {
        if (fleet().isComplete() && byHand == fleet().size()) {
            return asking.stay(Notice.Mistake.NOTHING_TO_REDRAW);
        }
        RandomGenerator random = match.record().seed().random(Seed.Purpose.PLACE, side, draws);
        return Layouts.complete(fleet().firstShips(byHand), random)
                .map(drawn -> new Shipyard(with(drawn), side, byHand, draws + 1).next())
                .orElseGet(() -> asking.stay(Notice.Mistake.AUTO_FOUND_NO_ROOM));
    }

    /** The automatic ships came together, and go together. */
    private Step undo() {
        return keepFirst(byHand < fleet().size() ? byHand : byHand - 1).after(Notice.News.UNDONE);
    }

    private Step keepFirst(int count) {
        return new Shipyard(with(fleet().firstShips(count)), side, count, draws).next();
    }

    /** Behind player 2 lies player 1's secret fleet. */
    private Step leave(Phase asking) {
        return side == Side.ONE ? Step.to(new Mustering(match.series())) : asking.stay(Notice.Mistake.NO_WAY_BACK);
    }

    private Match with(Fleet fleet) {
        return match.with(match.game().withFleet(side, fleet));
    }

    private Step next() {
        return fleet().isComplete()
                ? Step.to(new FleetReady(this), Notice.News.FLEET_READY)
                : Step.to(new Placing(this));
    }
}

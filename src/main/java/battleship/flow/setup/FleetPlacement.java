package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.Confirming;
import battleship.flow.CurrentGame;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Refusal;
import battleship.game.Seed;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.game.Size;
import battleship.layout.RandomFleets;
import battleship.record.GameRecord;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state and the commands that all phases of placing one fleet share.
 *
 * @param byHand the ships that the player placed or moved; the others were placed by {@code auto}
 * @param draws how many times {@code auto} was used, so that each use gives another layout
 * @param beforeMove the state that {@code undo} goes back to, if the last change moved a ship
 */
public record FleetPlacement(
        CurrentGame current,
        Side side,
        List<Ship> byHand,
        int draws,
        @Nullable FleetPlacement beforeMove) {
    public static Step open(CurrentGame current, Side side) {
        Fleet fleet = current.game().fleet(side);
        Phase first = new FleetPlacement(current, side, fleet.ships(), 0, null).phase();
        if (!current.isHotSeat()) {
            return Step.to(first);
        }
        String name = current.seat(side.other()).player().name();
        String other = side.other().number() + (name.isEmpty() ? "" : " (" + name + ")");
        return Step.to(first, Message.news("turnToPlace", current.seat(side), other));
    }

    Fleet fleet() {
        return current.game().fleet(side);
    }

    Boards boards() {
        return Boards.of(current, side, side);
    }

    /** Adds the commands and buttons of placing to a prompt. */
    Prompt offer(Prompt prompt) {
        Prompt shared =
                prompt.accepting(Command.AUTO, Command.UNDO, Command.RESET, Command.MOVE, Command.BACK, Command.NEW);
        // Once there is a ship, back means undo, and needs no button of its own.
        Prompt leaving = fleet().size() == 0 && canLeave() ? shared.showing(Command.BACK) : shared;
        return leaving.showing(Command.START, Command.AUTO, Command.UNDO, Command.RESET);
    }

    /** This placement in a game that the other side has changed. */
    FleetPlacement in(GameRecord record) {
        return new FleetPlacement(current.with(record), side, byHand, draws, beforeMove);
    }

    Step add(Ship ship) {
        return keep(Stream.concat(byHand.stream(), Stream.of(ship)).toList());
    }

    Step move(Ship from, Ship to) {
        List<Ship> ships = fleet().ships().stream()
                .map(ship -> ship.equals(from) ? to : ship)
                .toList();
        List<Ship> kept = ships.stream()
                .filter(ship -> ship.equals(to) || byHand.contains(ship))
                .toList();
        return new FleetPlacement(with(ships), side, kept, draws, this).next();
    }

    /** Handles the answers that work in every phase of placing. */
    Step on(Intent intent, Phase asking) {
        if (intent instanceof Intent.Lift lift) {
            return lift(lift.cell(), asking);
        }
        if (intent instanceof Intent.ChooseShip choice && fleet().unplaced().count(choice.type()) > 0) {
            return Step.to(new ChoosingPlace(this, choice.type(), null));
        }
        if (!(intent instanceof Command command)) {
            return asking.reject(intent);
        }
        return switch (command) {
            case AUTO -> auto(asking);
            case UNDO -> fleet().size() == 0 ? asking.stay(Message.problem("nothingToUndo")) : undo();
            case RESET -> keep(List.of()).tellingFirst(Message.news("oceanEmptied"));
            case BACK -> fleet().size() == 0 ? leave(asking) : undo();
            case START -> asking.stay(Message.problem("fleetIncomplete"));
            case MOVE -> asking.stay(Message.problem("noShipToMove"));
            case ROTATE -> asking.stay(Message.problem("noShipToTurn"));
            case NEW -> Confirming.newGame(asking);
            default -> asking.reject(intent);
        };
    }

    /** The phase that asks for the next ship, or shows the fleet once it is complete. */
    Phase phase() {
        return fleet().isComplete() ? new FleetReady(this) : new ChoosingPlace(this, fleet().nextType(), null);
    }

    private Step lift(Coordinate cell, Phase asking) {
        Size size = fleet().rules().size();
        if (!size.contains(cell)) {
            return asking.refuse(Refusal.outside(size));
        }
        return fleet().shipAt(cell)
                .map(ship -> Step.to(new ChoosingPlace(this, ship.type(), ship)))
                .orElseGet(() -> asking.stay(Message.problem("noShipToMove")));
    }

    private Step auto(Phase asking) {
        if (fleet().isComplete() && byHand.size() == fleet().size()) {
            return asking.stay(Message.problem("nothingToRedraw"));
        }
        RandomGenerator random = current.record().seed().random(Seed.Purpose.PLACE, side, draws);
        return RandomFleets.complete(Fleet.of(fleet().rules(), byHand), random)
                .map(drawn -> new FleetPlacement(with(drawn.ships()), side, byHand, draws + 1, null).next())
                .orElseGet(() -> asking.stay(Message.problem("autoFoundNoRoom")));
    }

    /** Undoes the last change. The ships that {@code auto} placed are all removed at once. */
    private Step undo() {
        Step step = beforeMove != null
                ? new FleetPlacement(
                                with(beforeMove.fleet().ships()), side, beforeMove.byHand, draws, beforeMove.beforeMove)
                        .next()
                : keep(byHand.size() < fleet().size() ? byHand : byHand.subList(0, byHand.size() - 1));
        return step.tellingFirst(Message.news("undone"));
    }

    private Step keep(List<Ship> ships) {
        return new FleetPlacement(with(ships), side, ships, draws, null).next();
    }

    /**
     * Whether Back may return to the ship set. It may not once the other player has placed a fleet, a remote player has
     * agreed to the rules, or a match is under way.
     */
    private boolean canLeave() {
        return current.session().remote() == null && side == current.ownSides().get(0) && !isMatchUnderWay();
    }

    private boolean isMatchUnderWay() {
        return current.record().match().gamesFinished() > 0;
    }

    private Step leave(Phase asking) {
        return canLeave()
                ? Step.to(new ChoosingShips(current.session()))
                : asking.stay(Message.problem(isMatchUnderWay() ? "matchUnderWay" : "noWayBack"));
    }

    private CurrentGame with(List<Ship> ships) {
        return current.with(current.game().withFleet(side, Fleet.of(fleet().rules(), ships)));
    }

    private Step next() {
        return fleet().isComplete() ? Step.to(phase(), Message.news("fleetReady")) : Step.to(phase());
    }
}

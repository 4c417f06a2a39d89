package battleship.flow.phase.placing;

import battleship.flow.Match;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Confirming;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.phase.setup.ChoosingShips;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Refusal;
import battleship.game.Seed;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.layout.Fit;
import battleship.layout.Layouts;
import battleship.record.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One player's fleet being placed: what the placing phases share.
 *
 * @param byHand the ships that the player placed; the others are automatic
 * @param draws how often {@code auto} was used, so that each use gives another layout
 */
public record FleetPlacement(Match match, Side side, List<Ship> byHand, int draws) {
    public static Step open(Match match, Side side) {
        ChoosingPlace first = new ChoosingPlace(new FleetPlacement(match, side, match.game().fleet(side).ships(), 0));
        return match.isHotSeat() ? Step.to(first, new Notice.YourTurnToPlace(match.seat(side), match.seat(side.other()))) : Step.to(first);
    }

    Fleet fleet() { return match.game().fleet(side); }

    ShipType nextType() { return fleet().nextType(); }

    View.Placement view(UnaryOperator<Board> marks, @Nullable Coordinate start) {
        Boards boards = Boards.of(match, side, side);
        return new View.Placement(boards.withFocused(marks.apply(boards.focused())), fleet(), fleet().isComplete() ? null : nextType(), null, start);
    }

    Prompt offer(Prompt prompt) { return prompt.offering(Command.AUTO, Command.UNDO, Command.RESET, Command.BACK, Command.NEW); }

    /** The same placement in the game as the other side has left it. */
    FleetPlacement in(GameRecord record) { return new FleetPlacement(match.with(record), side, byHand, draws); }

    /** Why the ship may not go there, if it may not. */
    Optional<Notice> objection(Ship ship) {
        Optional<Refusal> refusal = fleet().refusal(ship);
        if (refusal.isPresent()) { return Optional.of(new Notice.Refused(refusal.get())); }
        return Fit.of(fleet().with(ship)).isImpossible() ? Optional.of(Notice.Mistake.LEAVES_NO_ROOM) : Optional.empty();
    }

    Step place(Ship ship) { return keep(Stream.concat(byHand.stream(), Stream.of(ship)).toList()); }

    /** The answers that mean the same in every phase of placing. */
    Step on(Intent intent, Phase asking) {
        if (intent instanceof Intent.Drop drop && !fleet().isComplete()) {
            Ship ship = Ship.at(nextType(), drop.start(), drop.direction());
            return objection(ship).map(asking::stay).orElseGet(() -> place(ship));
        }
        if (!(intent instanceof Command command)) { return asking.reject(intent); }
        return switch (command) {
            case AUTO -> auto(asking);
            case UNDO -> fleet().size() == 0 ? asking.stay(Notice.Mistake.NOTHING_TO_UNDO) : undo();
            case RESET -> keep(List.of()).after(Notice.News.OCEAN_EMPTIED);
            case BACK -> fleet().size() == 0 ? leave(asking) : undo();
            case START -> asking.stay(Notice.Mistake.FLEET_INCOMPLETE);
            case NEW -> Confirming.newGame(asking);
            default -> asking.reject(intent);
        };
    }

    private Step auto(Phase asking) {
        if (fleet().isComplete() && byHand.size() == fleet().size()) { return asking.stay(Notice.Mistake.NOTHING_TO_REDRAW); }
        RandomGenerator random = match.record().seed().random(Seed.Purpose.PLACE, side, draws);
        return Layouts.complete(Fleet.of(fleet().rules(), byHand), random)
                .map(drawn -> new FleetPlacement(with(drawn), side, byHand, draws + 1).next())
                .orElseGet(() -> asking.stay(Notice.Mistake.AUTO_FOUND_NO_ROOM));
    }

    /** The automatic ships came together, and go together. */
    private Step undo() {
        return keep(byHand.size() < fleet().size() ? byHand : byHand.subList(0, byHand.size() - 1)).after(Notice.News.UNDONE);
    }

    private Step keep(List<Ship> ships) {
        return new FleetPlacement(with(Fleet.of(fleet().rules(), ships)), side, ships, draws).next();
    }

    /** Once the other side has placed a ship, its secret lies behind. */
    private Step leave(Phase asking) {
        boolean alone = match.series().remote() == null && side == match.ownSides().get(0);
        return alone ? Step.to(new ChoosingShips(match.series())) : asking.stay(Notice.Mistake.NO_WAY_BACK);
    }

    private Match with(Fleet fleet) { return match.with(match.game().withFleet(side, fleet)); }

    private Step next() {
        return fleet().isComplete() ? Step.to(new FleetReady(this), Notice.News.FLEET_READY) : Step.to(new ChoosingPlace(this));
    }
}

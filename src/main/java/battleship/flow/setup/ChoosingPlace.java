package battleship.flow.setup;

import battleship.flow.Command;
import battleship.flow.CurrentGame;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.scene.Board;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Fleet;
import battleship.game.Refusal;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.layout.Fit;
import battleship.record.GameRecord;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks where a ship goes.
 *
 * @param lifted the ship's old place if it is being moved; the saved game keeps it there until the move is complete
 */
record ChoosingPlace(
        FleetPlacement placement, ShipType type, @Nullable Ship lifted) implements Phase.InGame {

    @Override
    public CurrentGame current() {
        return placement.current();
    }

    /** The ships that this one must keep clear of. */
    private Fleet others() {
        Fleet fleet = placement.fleet();
        return lifted == null
                ? fleet
                : Fleet.of(
                        fleet.rules(),
                        fleet.ships().stream()
                                .filter(ship -> !ship.equals(lifted))
                                .toList());
    }

    @Override
    public Prompt prompt() {
        if (lifted != null) {
            return Prompt.of(Question.NEW_PLACE, type, lifted)
                    .accepting(Command.ROTATE, Command.BACK)
                    .showingOnly(Command.ROTATE, Command.BACK);
        }
        Question question = type.length() == 1 ? Question.PLACE_CELL : Question.PLACE;
        return placement.offer(Prompt.of(
                question,
                type,
                placement.fleet().size() + 1,
                session().rules().ships().total()));
    }

    @Override
    public View view() {
        return view(board -> board, null);
    }

    View view(UnaryOperator<Board> marks, @Nullable Coordinate start) {
        Boards boards = placement.boards();
        Fleet others = others();
        return new View.Placement(
                boards.withFocused(marks.apply(boards.focused().holding(others))), others, type, lifted, start);
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Place place) {
            return place.end() == null ? aim(place) : span(place.start(), place.end(), this);
        }
        if (lifted != null && intent == Command.ROTATE) {
            return propose(lifted.turned(), this);
        }
        if (lifted != null && (intent == Command.BACK || intent == Command.UNDO)) {
            return Step.to(placement.phase());
        }
        return onAnyQuestion(intent, this);
    }

    /** Handles the answers that work at all three questions about a ship: its place, direction and confirmation. */
    Step onAnyQuestion(Intent intent, Phase asking) {
        if (intent instanceof Intent.Drop drop) {
            Ship ship = Ship.at(type, drop.start(), drop.direction());
            return objection(ship).map(asking::stay).orElseGet(() -> place(ship));
        }
        return placement.on(intent, asking);
    }

    private Step aim(Intent.Place place) {
        Size size = session().rules().size();
        if (!size.contains(place.start())) {
            return refuse(Refusal.outside(size));
        }
        if (place.direction() != null) {
            return propose(place.start(), place.direction());
        }
        return type.length() == 1
                ? propose(place.start(), Direction.RIGHT)
                : Step.to(new ChoosingDirection(this, place.start(), place.start()));
    }

    /** Proposes a place that was given by its two ends. */
    Step span(Coordinate start, Coordinate end, Phase asking) {
        Size size = session().rules().size();
        if (!size.contains(start) || !size.contains(end)) {
            return asking.refuse(Refusal.outside(size));
        }
        return between(start, end).map(ship -> propose(ship, this)).orElseGet(() -> asking.stay(wrongEnds(start, end)));
    }

    /** Why two cells cannot be this ship's ends: they are not in line, or not as far apart as it is long. */
    Message wrongEnds(Coordinate start, Coordinate end) {
        int columns = Math.abs(end.column() - start.column());
        int rows = Math.abs(end.row() - start.row());
        return Message.problem(
                columns > 0 && rows > 0 ? "ends.diagonal" : "ends.distance", type, start, end, columns + rows + 1);
    }

    /** The ship with those ends, if its length allows them. */
    Optional<Ship> between(Coordinate start, Coordinate end) {
        return Stream.of(Direction.values())
                .filter(direction -> start.step(direction, type.length() - 1).equals(end))
                .findFirst()
                .map(direction -> Ship.at(type, start, direction));
    }

    Step propose(Coordinate start, Direction direction) {
        return propose(Ship.at(type, start, direction), this);
    }

    Step propose(Ship ship, Phase asking) {
        return objection(ship).map(asking::stay).orElseGet(() -> Step.to(new ConfirmingPlace(this, ship, null)));
    }

    /** Why the ship may not go there, if it may not. */
    Optional<Notice> objection(Ship ship) {
        Fleet others = others();
        return others.refusal(ship)
                .<Notice>map(Message::refused)
                .or(() -> Fit.of(others.with(ship)).isImpossible()
                        ? Optional.of(Message.problem("leavesNoRoom"))
                        : Optional.empty());
    }

    Step place(Ship ship) {
        if (lifted == null) {
            return placement.add(ship);
        }
        return ship.equals(lifted) ? Step.to(placement.phase()) : placement.move(lifted, ship);
    }

    ChoosingPlace in(GameRecord record) {
        return new ChoosingPlace(placement.in(record), type, lifted);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        return Step.to(in(record));
    }
}

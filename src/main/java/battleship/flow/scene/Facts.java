package battleship.flow.scene;

import battleship.flow.intent.Command;
import battleship.flow.settings.Setting;
import battleship.game.Coordinate;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Size;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;

/** What the sentences of a question mention. In their patterns, {@code {0}} is the first component, and so on. */
public sealed interface Facts {
    record None() implements Facts {}

    record OnePlayer(Seat seat) implements Facts {}

    record TwoPlayers(Seat called, Seat other) implements Facts {}

    record Name(int side, Seat present) implements Facts {}

    record Option<T>(Setting<T> setting, T present) implements Facts {}

    record OfferedSize(Size size) implements Facts {}

    record OfferedShips(ShipSet ships) implements Facts {}

    record OfferedCount(ShipType type, int count) implements Facts {}

    record NextShip(ShipType type, int number, int ships) implements Facts {}

    record FirstCell(Coordinate cell) implements Facts {}

    record ProposedShip(Ship ship) implements Facts {}

    record LiftedShip(ShipType type, Ship ship) implements Facts {}

    record NextShot(Seat shooter, Coordinate lastCell, int number, int due) implements Facts {}

    record ReplayedMove(int moves, int move) implements Facts {}

    record Retry(Seat learner, Command look) implements Facts {}

    record ListedGame(int number, Seat one, Seat two) implements Facts {}

    default Object[] inOrder() {
        List<Object> facts = new ArrayList<>();
        try {
            for (RecordComponent component : getClass().getRecordComponents()) {
                facts.add(component.getAccessor().invoke(this));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return facts.toArray();
    }
}

package battleship.text;

import battleship.flow.scene.Boards;
import battleship.game.Ocean;
import battleship.game.Ship;
import battleship.game.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Puts the name of a fleet and the damage to its ships into words. */
public record ReportText(Translations texts) {

    /** "Your fleet" for the viewer's own fleet, and otherwise a title with the owner's name. */
    public String fleetName(Boards boards, Side owner) {
        return texts.say(boards.viewer() == owner ? "fleet.own" : "fleet.of", boards.seat(owner));
    }

    /** One line for each ship. Damaged ships come first, so that they stay visible if the list is cut. */
    public List<String> damage(Ocean ocean) {
        List<Ship> ships = new ArrayList<>(ocean.fleet().ships());
        ships.sort(Comparator.comparing(ship -> ocean.damage(ship) == 0));
        List<List<String>> rows = new ArrayList<>();
        for (Ship ship : ships) {
            rows.add(List.of(texts.name(ship.type()), texts.name(ship), damage(ocean, ship)));
        }
        return TerminalText.table(rows);
    }

    public String damage(Ocean ocean, Ship ship) {
        int damage = ocean.damage(ship);
        return texts.say(
                damage == 0 ? "damage.none" : damage == ship.length() ? "damage.sunk" : "damage.some",
                damage,
                ship.length());
    }
}

package battleship.text;

import battleship.flow.scene.Boards;
import battleship.flow.scene.Seat;
import battleship.game.Ocean;
import battleship.game.Player;
import battleship.game.Ship;
import battleship.game.Side;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Words the name of a fleet and the damage to its ships. */
public record ReportText(Translations texts) {

    /** Whose fleet it is, from the reader's side. */
    public String fleetName(Boards boards, Side owner) {
        Seat seat = boards.seat(owner);
        if (boards.viewer() == owner) {
            return texts.say("fleet.own");
        } else if (seat.player().equals(Player.human(""))) {
            return texts.say("fleet.of.number", owner.number());
        }
        // French shortens "de" before a vowel, whatever accent the vowel has.
        boolean vowel =
                Normalizer.normalize(texts.name(seat), Normalizer.Form.NFD).matches("(?i)[aeiou].*");
        return texts.say(vowel ? "fleet.of.vowel" : "fleet.of", seat);
    }

    /** One line a ship, the damaged ones first so that a short list shows what matters. */
    public List<String> damage(Ocean ocean) {
        List<Ship> ships = new ArrayList<>(ocean.fleet().ships());
        ships.sort(Comparator.comparing(ship -> ocean.damage(ship) == 0));
        List<List<String>> rows = new ArrayList<>();
        for (Ship ship : ships) {
            rows.add(List.of(texts.name(ship.type()), texts.name(ship), damage(ocean, ship)));
        }
        return TextLayout.table(rows);
    }

    public String damage(Ocean ocean, Ship ship) {
        int damage = ocean.damage(ship);
        return texts.say(
                damage == 0 ? "damage.none" : damage == ship.length() ? "damage.sunk" : "damage.some",
                damage,
                ship.length());
    }
}

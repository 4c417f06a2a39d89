package battleship.flow.report;

import battleship.flow.scene.Board;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.TargetView;
import java.util.List;

/** The "Enemy destruction" report: the state of each type of enemy ship, from the announced results alone. */
public record EnemyLosses(Seat enemy, TargetView known) implements Notice.Report {
    @Override
    public List<Block> blocks(Words words) {
        ShipSet all = known.rules().ships();
        List<List<String>> rows = all.types().stream()
                .map(type -> List.of(words.say("shipOfLength", type), state(words, type)))
                .toList();
        Board board = new Board(enemy, known, null, List.of(), List.of(), null, null);
        int hits = known.hitCount();
        return List.of(
                new Block.Heading(words.say("losses.title", enemy)),
                new Block.Ships(board, new Block.Table(rows)),
                new Block.Paragraph(words.say("losses.total", hits, known.shotCount(), all.cells() - hits)));
    }

    /** How many ships of a type are sunk and afloat, and the hits that were announced on those afloat. */
    private String state(Words words, ShipType type) {
        int afloat = known.afloat().count(type);
        int sunk = known.rules().ships().count(type) - afloat;
        String state = sunk + afloat == 1
                ? words.say(sunk == 1 ? "damage.sunk" : "losses.afloat")
                : words.say(sunk == 0 ? "losses.none" : afloat == 0 ? "losses.all" : "losses.row", sunk, afloat);
        int hits = known.openHitsOn(type).size();
        if (hits == 0) {
            return state;
        }
        return state + ", " + (afloat == 1 ? words.say("damage.some", hits, type.length()) : words.count(hits, "hits"));
    }
}

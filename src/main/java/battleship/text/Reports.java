package battleship.text;

import battleship.flow.Command;
import battleship.flow.Notice;
import battleship.flow.Question;
import battleship.flow.Table;
import battleship.flow.View;
import battleship.game.Ocean;
import battleship.game.Pair;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The longer texts of a game: help, the menu's two reports and the ending. */
public record Reports(Words words) {
    /** The first paragraph is the title. */
    List<String> help(Notice.Help help) {
        List<String> lines = new ArrayList<>(List.of(words.say("help.title")));
        lines.add(rules(help.rules()));
        List<List<String>> commands = new ArrayList<>();
        for (Command command : help.prompt().commands()) {
            if (command != Command.HELP) {
                commands.add(List.of(" ", words.name(command), words.say("does." + command.name())));
            }
        }
        Question.Form form = help.prompt().question().form();
        if (form == Question.Form.CELLS || form == Question.Form.PLACE) {
            commands.add(List.of(" ", words.spellings("word.look").get(0) + " b7", words.say("does.look")));
        }
        lines.addAll(Typeset.table(commands));
        return lines;
    }

    /** The rules in force, in one paragraph. */
    public String rules(Rules rules) {
        return String.join(
                " ",
                words.say("help.goal", rules.size(), rules.ships().total()),
                words.say("help." + rules.spacing().name()),
                words.say("help." + rules.turns().name()));
    }

    /** The first paragraph is the title. Hits are counted for the whole fleet, never by ship. */
    List<String> losses(Notice.EnemyLosses losses) {
        TargetView known = losses.known();
        ShipSet all = known.rules().ships();
        List<List<String>> rows = new ArrayList<>();
        for (ShipType type : all.types()) {
            int afloat = known.afloat().count(type);
            rows.add(List.of(
                    " ", words.say("shipOfLength", type), words.say("losses.row", all.count(type) - afloat, afloat)));
        }
        List<String> lines = new ArrayList<>(List.of(words.say("losses.title", losses.enemy())));
        lines.addAll(Typeset.table(rows));
        lines.add(words.say("losses.total", known.hitCount(), known.shotCount(), all.cells() - known.hitCount()));
        return lines;
    }

    /** One line a ship, the damaged ones first so that a short list shows what matters. */
    public List<String> damage(Ocean ocean) {
        List<Ship> ships = new ArrayList<>(ocean.fleet().ships());
        ships.sort(Comparator.comparing(ship -> ocean.damage(ship) == 0));
        List<List<String>> rows = new ArrayList<>();
        for (Ship ship : ships) {
            int damage = ocean.damage(ship);
            String state = damage == 0 ? "damage.none" : damage == ship.length() ? "damage.sunk" : "damage.some";
            rows.add(List.of(words.name(ship.type()), words.name(ship), words.say(state, damage, ship.length())));
        }
        return Typeset.table(rows);
    }

    public String banner(View.Ending ending) {
        if (ending.table().isHotSeat()) {
            return words.say("end.winner", ending.table().seat(ending.winner()));
        }
        return words.say(ending.winner() == Side.ONE ? "end.won" : "end.lost");
    }

    public String outcome(Table table, @Nullable Side winner, boolean resigned) {
        if (winner == null) {
            return words.say("end.unfinished");
        }
        return words.say(resigned ? "end.resigned" : "end.sunk", table.seat(winner), table.seat(winner.other()));
    }

    public String accuracy(View.Ending ending, Side side) {
        TargetView target = ending.table().boards().get(side.other()).known();
        double accuracy = target.shotCount() == 0 ? 0 : (double) target.hitCount() / target.shotCount();
        String text =
                words.say("end.accuracy", ending.table().seat(side), target.hitCount(), target.shotCount(), accuracy);
        int hints = ending.hints().get(side);
        return hints == 0 ? text : text + ", " + words.say("end.hints", hints);
    }

    public String score(Table table) {
        Pair<Integer> score = table.score();
        return words.say("score", table.seat(Side.ONE), score.one(), score.two(), table.seat(Side.TWO));
    }
}

package battleship.text;

import battleship.flow.intent.Command;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Ocean;
import battleship.game.Pair;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.TargetView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The longer texts of a game: help, the menu's two reports and the ending. */
public record ReportText(Translations texts) {
    /** The first paragraph is the title. */
    List<String> help(Notice.Help help) {
        List<String> lines = new ArrayList<>(List.of(texts.say("help.title")));
        lines.add(rules(help.settings().rules()));
        lines.addAll(new MatchText(texts).help(help.settings()));
        List<List<String>> commands = new ArrayList<>();
        for (Command command : help.prompt().commands()) {
            if (command != Command.HELP) {
                commands.add(List.of(
                        " ",
                        texts.name(command),
                        texts.sayIfWorded("does." + help.prompt().question().name() + "." + command.name())
                                .orElseGet(() -> texts.say("does." + command.name()))));
            }
        }
        Question.Form form = help.prompt().question().form();
        if (form == Question.Form.CELLS || form == Question.Form.PLACE) {
            commands.add(List.of(
                    " ", texts.name(List.of(Command.LOOK, Command.STATUS)), texts.say("does.look", Command.LOOK)));
            commands.add(List.of(" ", texts.name(List.of(Command.BOARD, Command.REPEAT)), texts.say("does.board")));
        }
        lines.addAll(TextLayout.table(commands));
        return lines;
    }

    /** The rules in force, in one paragraph. */
    public String rules(Rules rules) {
        StringJoiner sentences = new StringJoiner(" ")
                .add(texts.say("help.goal", rules.size(), rules.ships().total()));
        for (Rule.Value value : rules.stated()) {
            String key = "help." + Rule.of(value).keyword();
            sentences.add(
                    texts.sayIfWorded(key + "." + value.keyword()).orElseGet(() -> texts.say(key, value.keyword())));
        }
        return sentences.toString();
    }

    /** The first paragraph is the title. */
    List<String> losses(Notice.EnemyLosses losses) {
        TargetView known = losses.known();
        ShipSet all = known.rules().ships();
        List<List<String>> rows = new ArrayList<>();
        for (ShipType type : all.types()) {
            rows.add(List.of(" ", texts.say("shipOfLength", type), losses(known, type)));
        }
        List<String> lines = new ArrayList<>(List.of(texts.say("losses.title", losses.enemy())));
        lines.addAll(TextLayout.table(rows));
        lines.add(texts.say("losses.total", known.hitCount(), known.shotCount(), all.cells() - known.hitCount()));
        return lines;
    }

    /** How many ships of a type are sunk and afloat, and the hits that were said to have struck those afloat. */
    public String losses(TargetView known, ShipType type) {
        int afloat = known.afloat().count(type);
        String state = losses(known.rules().ships().count(type) - afloat, afloat);
        int hits = known.openHitsOn(type).size();
        if (hits == 0) {
            return state;
        }
        return state + ", " + (afloat == 1 ? texts.say("damage.some", hits, type.length()) : texts.count(hits, "hits"));
    }

    private String losses(int sunk, int afloat) {
        if (sunk + afloat == 1) {
            return texts.say(sunk == 1 ? "damage.sunk" : "losses.afloat");
        }
        return texts.say(sunk == 0 ? "losses.none" : afloat == 0 ? "losses.all" : "losses.row", sunk, afloat);
    }

    /** Whose fleet it is, from the reader's side. */
    public String fleetName(Boards boards, Side owner) {
        return texts.say(boards.viewer() == owner ? "fleet.own" : "fleet.of", boards.seat(owner));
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

    public String banner(View.Ending ending) {
        String of = ending.endsMatch() ? "match." : "end.";
        if (ending.boards().isHotSeat()) {
            return texts.say(of + "winner", ending.boards().seat(ending.winner()));
        }
        return texts.say(of + (ending.isDefeat() ? "lost" : "won"));
    }

    public String outcome(Boards boards, @Nullable Side winner, boolean resigned) {
        if (winner == null) {
            return texts.say("end.unfinished");
        }
        String reader = boards.isHotSeat() ? "" : boards.viewer() == winner ? ".won" : ".lost";
        return texts.say(
                (resigned ? "end.resigned" : "end.sunk") + reader, boards.seat(winner), boards.seat(winner.other()));
    }

    public String accuracy(View.Ending ending, Side side) {
        TargetView target = ending.boards().get(side.other()).known();
        double accuracy = target.shotCount() == 0 ? 0 : (double) target.hitCount() / target.shotCount();
        String text =
                texts.say("end.accuracy", ending.boards().seat(side), target.hitCount(), target.shotCount(), accuracy);
        int hints = ending.hints().get(side);
        return hints == 0 ? text : text + ", " + texts.count(hints, "hints");
    }

    /** The key names one of the sentences that give a score. */
    public String score(String key, Boards boards, Pair<Integer> wins) {
        return texts.say(key, boards.seat(Side.ONE), wins.one(), wins.two(), boards.seat(Side.TWO));
    }
}

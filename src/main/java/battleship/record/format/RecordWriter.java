package battleship.record.format;

import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Match;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.Volley;
import battleship.habit.Finding;
import battleship.record.GameRecord;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Writes the text of a record, as {@code docs/record.md} describes it. */
public final class RecordWriter {
    static final List<String> VERSIONS = List.of("1", "2", "3");

    private final StringBuilder text = new StringBuilder();

    private RecordWriter() {}

    public static String write(GameRecord record) {
        RecordWriter writer = new RecordWriter();
        writer.header(record);
        writer.optionalHeader(record);
        writer.moves(record.game());
        return writer.text.toString();
    }

    static String keyword(ShotResult result) {
        if (result instanceof ShotResult.Sunk) {
            return "sunk";
        }
        return result.isHit() ? "hit" : "miss";
    }

    private void header(GameRecord record) {
        Rules rules = record.game().rules();
        line("battleship", version(record));
        line("ocean", rules.size());
        line("ships", rules.ships());
        for (Rule.Value value : rules.inForce()) {
            line(Rule.of(value).keyword(), value.keyword());
        }
        if (record.match().isOn()) {
            match(record.match());
        }
        line("seed", record.seed().value());
        for (Side side : Side.values()) {
            line("player", side.number(), describe(record.players().get(side)));
        }
        line("first", record.game().first().number());
    }

    /** A game is written in the oldest version that can hold it, so that older releases read as many as they can. */
    private static int version(GameRecord record) {
        Rules rules = record.game().rules();
        if (record.match().isOn() || !record.rivalKnew().isEmpty()) {
            return 3;
        }
        return rules.equals(rules.withoutHouseRules()) && !record.isAgainstRival() ? 1 : 2;
    }

    private void match(Match match) {
        line("match", match.length().keyword(), match.wins().one(), match.wins().two());
        line("match-id", match.id());
        line("match-game", match.game());
        line("match-opener", match.starter().keyword());
        for (Match.Result result : match.results()) {
            String ending = result.resigned() ? "resigned" : "sunk";
            Pair<Integer> runs = result.hitRuns();
            line(
                    "match-result",
                    result.game(),
                    result.winner().number(),
                    ending,
                    result.shots(),
                    runs.one(),
                    runs.two());
        }
    }

    private static String describe(Player player) {
        String kind = Opponent.of(player).keyword();
        return player.name().isEmpty() ? kind : kind + " " + Line.escape(player.name());
    }

    private void optionalHeader(GameRecord record) {
        Instant date = record.date();
        if (date != null) {
            line("date", date.truncatedTo(ChronoUnit.SECONDS));
        }
        if (!record.aids().isEmpty()) {
            line("aids", record.aids().stream().sorted().map(Aid::keyword).toArray());
        }
        Pair<Integer> hints = record.hints();
        if (hints.one() > 0 || hints.two() > 0) {
            line("hints", hints.one(), hints.two());
        }
        for (Finding habit : record.rivalKnew()) {
            line(HabitLine.keyword(habit), HabitLine.words(habit).toArray());
        }
    }

    private void moves(Game game) {
        for (Side side : Side.values()) {
            for (Ship ship : game.fleet(side).ships()) {
                line(
                        "place",
                        side.number(),
                        ship.type().keyword(),
                        ship.origin(),
                        ship.direction().keyword());
            }
        }
        for (Volley volley : game.volleys()) {
            for (Shot shot : volley.shots()) {
                line("fire", volley.shooter().number(), shot.cell(), keyword(shot.result()));
            }
        }
        game.resigned().ifPresent(side -> line("resign", side.number()));
    }

    private void line(String keyword, Object... words) {
        text.append(keyword);
        for (Object word : words) {
            text.append(' ').append(word);
        }
        text.append('\n');
    }
}

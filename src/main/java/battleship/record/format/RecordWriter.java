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
import battleship.record.GameRecord;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** The text of a record, as {@code docs/record.md} describes it. */
public final class RecordWriter {
    static final List<String> VERSIONS = List.of("1", "2");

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
        Match match = record.match();
        line(
                "battleship",
                rules.equals(rules.withoutHouseRules()) && !match.isOn() && !record.isAgainstRival() ? 1 : 2);
        line("ocean", rules.size());
        line("ships", rules.ships());
        for (Rule.Value value : rules.inForce()) {
            line(Rule.of(value).keyword(), value.keyword());
        }
        if (match.isOn()) {
            line(
                    "match",
                    match.length().keyword(),
                    match.wins().one(),
                    match.wins().two());
        }
        line("seed", record.seed().value());
        for (Side side : Side.values()) {
            line("player", side.number(), describe(record.players().get(side)));
        }
        line("first", record.game().first().number());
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

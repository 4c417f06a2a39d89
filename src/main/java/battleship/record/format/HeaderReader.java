package battleship.record.format;

import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Keyword;
import battleship.game.Level;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.ShipSet;
import battleship.game.Side;
import battleship.game.Size;
import battleship.habit.Finding;
import battleship.record.GameRecord;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the header of a record: the lines between its version and its moves, which may come in any order. */
final class HeaderReader {
    /** The lines that every record must have. */
    private static final List<String> REQUIRED =
            List.of("ocean", "ships", "spacing", "turns", "seed", "player 1", "player 2", "first");

    private static final Set<String> KEYWORDS = Set.of(
            "battleship",
            "ocean",
            "ships",
            "seed",
            "player",
            "first",
            "date",
            "aids",
            "hints",
            HabitLine.HIDING,
            HabitLine.SEARCHING);

    /** The pattern is in lower case, like all words from {@link Line}. The JDK's ISO format would accept too much. */
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd't'HH:mm:ss'z'", Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private final int version;
    private final List<Rule.Value> values = new ArrayList<>();
    private final Map<String, Line> seen = new HashMap<>();

    // These are placeholders. Each is set by a required line before the record is built.
    private Rules rules = Preset.CLASSIC.rules();
    private Seed seed = new Seed(0);
    private Pair<Player> players = new Pair<>(Player.human(""), Player.human(""));
    private Side first = Side.ONE;

    private @Nullable Instant date;
    private final Set<Aid> aids = new HashSet<>();
    private Pair<Integer> hints = new Pair<>(0, 0);
    private final List<Finding> rivalKnew = new ArrayList<>();
    private final MatchReader match;

    HeaderReader(int version) {
        this.version = version;
        this.match = new MatchReader(version);
    }

    static boolean knows(String keyword) {
        return KEYWORDS.contains(keyword)
                || MatchReader.KEYWORDS.contains(keyword)
                || rule(keyword).isPresent();
    }

    private static Optional<Rule<?>> rule(String keyword) {
        return Rule.all().stream()
                .filter(rule -> rule.keyword().equals(keyword))
                .findFirst();
    }

    void read(String keyword, Line line) throws UnreadableFile {
        if (keyword.equals("player")) {
            readPlayer(line);
            return;
        }
        if (MatchReader.KEYWORDS.contains(keyword)) {
            match.read(keyword, line);
            return;
        }
        requireNew(keyword, line);
        switch (keyword) {
            case "ocean" -> rules = rules.with(line.require(Size.parse(line.word())));
            case "ships" -> rules = rules.with(ships(line));
            case "seed" -> seed = seed(line);
            case "first" -> first = line.side();
            case "date" -> date = date(line);
            case "aids" -> readAids(line);
            case "hints" -> hints = line.countForEachSide();
            case HabitLine.HIDING, HabitLine.SEARCHING -> readHabit(keyword, line);
            case "battleship" -> throw line.refused(Fault.Plain.REPEATED_HEADER);
            default -> readRule(rule(keyword).orElseThrow(() -> line.refused(Fault.Plain.UNKNOWN_LINE)), line);
        }
        line.requireEnd();
    }

    /** The record before its first move. A missing line is reported at the line where the header stops. */
    GameRecord finish(Line stop) throws UnreadableFile {
        for (String keyword : REQUIRED) {
            if (!seen.containsKey(keyword)) {
                throw stop.refused(Fault.of("fault.missingHeader", keyword));
            }
        }
        if (!aids.isEmpty() && players.two().isHuman()) {
            throw seen.getOrDefault("aids", stop).refused(Fault.Plain.AID_WITHOUT_COMPUTER);
        }
        GameRecord start = new GameRecord(Game.start(rules, first), players, seed, aids, date, hints);
        if (!rivalKnew.isEmpty() && !start.isAgainstRival()) {
            throw seen.getOrDefault(HabitLine.keyword(rivalKnew.get(0)), stop).refused(Fault.Plain.HABIT_WITHOUT_RIVAL);
        }
        return start.with(match.finish(stop, start)).withRivalKnew(rivalKnew);
    }

    private void requireNew(String keyword, Line line) throws UnreadableFile {
        if (seen.put(keyword, line) != null) {
            throw line.refused(Fault.Plain.REPEATED_HEADER);
        }
    }

    private void readPlayer(Line line) throws UnreadableFile {
        Side side = line.side();
        requireNew("player " + side.number(), line);
        Opponent kind = line.require(Keyword.find(Opponent.all(), line.word()));
        line.require(kind != Opponent.GUEST);
        if (side == Side.ONE && kind != Opponent.HUMAN) {
            throw line.refused(Fault.Plain.FIRST_PLAYER_NOT_HUMAN);
        }
        if (kind == Level.RIVAL && version < 2) {
            throw line.refused(Fault.Plain.NEEDS_VERSION_2);
        }
        String name = Line.unescape(line.freeText());
        players = players.with(
                side, kind instanceof Level level ? new Player.Computer(level, name) : new Player.Human(name));
    }

    private void readRule(Rule<?> rule, Line line) throws UnreadableFile {
        if (rule.isHouseRule() && version < 2) {
            throw line.refused(Fault.Plain.NEEDS_VERSION_2);
        }
        values.add(line.require(Keyword.find(rule.values(), line.word())));
        rules = new Rules(rules.size(), rules.ships(), values);
        if (!rules.values().containsAll(values)) {
            throw line.refused(Fault.Plain.CONTRADICTION);
        }
    }

    private void readHabit(String keyword, Line line) throws UnreadableFile {
        if (version < 3) {
            throw line.refused(Fault.Plain.NEEDS_VERSION_3);
        }
        rivalKnew.add(HabitLine.read(keyword, line));
        rivalKnew.sort(Comparator.comparing(Finding::isOfSearching));
    }

    private void readAids(Line line) throws UnreadableFile {
        do {
            aids.add(line.keyword(Aid.values()));
        } while (line.hasWord());
    }

    private static ShipSet ships(Line line) throws UnreadableFile {
        ShipSet ships = line.require(ShipSet.parse(line.words().toArray(String[]::new)));
        if (ships.isEmpty()) {
            throw line.refused(Fault.Plain.NO_SHIP);
        }
        return ships;
    }

    private static Instant date(Line line) throws UnreadableFile {
        String word = line.word();
        // This rejects a year with a sign, which would be before year 0 or after 9999.
        line.require(Character.isDigit(word.charAt(0)));
        try {
            return LocalDateTime.parse(word, DATE).toInstant(ZoneOffset.UTC);
        } catch (DateTimeParseException e) {
            throw line.refused(Fault.Plain.MALFORMED_LINE);
        }
    }

    private static Seed seed(Line line) throws UnreadableFile {
        try {
            return new Seed(Long.parseLong(line.word()));
        } catch (NumberFormatException e) {
            throw line.refused(Fault.Plain.MALFORMED_LINE);
        }
    }
}

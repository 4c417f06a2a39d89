package battleship.record.format;

import battleship.game.BestOf;
import battleship.game.Match;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.GameRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the header lines that describe a match. */
final class MatchReader {
    static final Set<String> KEYWORDS = Set.of("match", "match-id", "match-game", "match-opener", "match-result");

    /** In version 2, a match's seed ends in these eight digits plus the opener's index in {@link #MARKED_OPENERS}. */
    private static final long FIRST_MARK = 99_999_990;

    private static final long EIGHT_DIGITS = 100_000_000;
    private static final List<Starter> MARKED_OPENERS =
            List.of(Starter.ONE, Starter.TWO, Starter.RANDOM, Starter.ALTERNATE, Starter.LOSER);

    private final int version;
    private final Map<String, Line> lines = new LinkedHashMap<>();
    private final List<Match.Result> results = new ArrayList<>();
    private BestOf length = BestOf.OFF;
    private Pair<Integer> wins = new Pair<>(0, 0);
    private Starter starter = Starter.ALTERNATE;
    private String id = "";
    private int game;

    MatchReader(int version) {
        this.version = version;
    }

    void read(String keyword, Line line) throws UnreadableFile {
        int needed = keyword.equals("match") ? 2 : 3;
        if (version < needed) {
            throw line.refused(needed == 2 ? Fault.Plain.NEEDS_VERSION_2 : Fault.Plain.NEEDS_VERSION_3);
        }
        String key = keyword;
        switch (keyword) {
            case "match" -> {
                length = line.keyword(BestOf.values());
                wins = line.countForEachSide();
                line.require(length != BestOf.OFF);
            }
            case "match-id" -> {
                id = line.word();
                line.require(id.matches("[0-9a-z-]{1,40}"));
            }
            case "match-game" -> game = line.count();
            case "match-opener" -> starter = line.keyword(Starter.values());
            default -> key += readResult(line).game();
        }
        line.requireEnd();
        if (lines.put(key, line) != null) {
            throw line.refused(Fault.Plain.REPEATED_HEADER);
        }
    }

    private Match.Result readResult(Line line) throws UnreadableFile {
        int number = line.count();
        Side winner = line.side();
        line.require(number > 0);
        Match.Result result = new Match.Result(
                number, winner, line.either("resigned", "sunk"), line.count(), line.countForEachSide());
        results.add(result);
        return result;
    }

    /** A missing line is reported at the line where the header stops. */
    Match finish(Line stop, GameRecord start) throws UnreadableFile {
        if (lines.isEmpty()) {
            return Match.NONE;
        }
        for (String keyword :
                version == 2 ? List.of("match") : List.of("match", "match-id", "match-game", "match-opener")) {
            if (!lines.containsKey(keyword)) {
                throw stop.refused(Fault.of("fault.missingHeader", keyword));
            }
        }
        results.sort(Comparator.comparingInt(Match.Result::game));
        Match match = new Match(id, length, starter, wins, results);
        if (match.isDecided()) {
            throw lines.getOrDefault("match", stop).refused(Fault.Plain.MATCH_ALREADY_DECIDED);
        }
        if (version == 2) {
            return ofVersionTwo(match, start);
        }
        if (game != match.game()) {
            throw lines.getOrDefault("match-game", stop).refused(Fault.Plain.CONTRADICTS_SCORE);
        }
        Pair<Integer> unexplained = wins;
        for (Match.Result result : results) {
            unexplained = unexplained.with(result.winner(), unexplained.get(result.winner()) - 1);
            if (result.game() >= game || unexplained.get(result.winner()) < 0) {
                throw lines.getOrDefault("match-result" + result.game(), stop).refused(Fault.Plain.CONTRADICTS_SCORE);
            }
        }
        return match;
    }

    /**
     * Rebuilds what version 2 does not write. The opener is encoded in the seed's last eight digits. The id is made
     * from the players, the rules and the seed of the match's last possible game. Every game of the match leads to that
     * same seed, because each seed is derived from the previous one.
     */
    private static Match ofVersionTwo(Match score, GameRecord start) {
        Seed seed = start.seed();
        long mark = seed.value() % EIGHT_DIGITS - FIRST_MARK;
        Starter opener = mark >= 0 && mark < MARKED_OPENERS.size() ? MARKED_OPENERS.get((int) mark) : Starter.ALTERNATE;
        Seed last = seed;
        for (int game = score.game(); game < score.length().games(); game++) {
            last = last.nextInMatch();
            if (opener != Starter.ALTERNATE) {
                long mixed = last.ofGame(0).value() / 2;
                last = new Seed(mixed - mixed % EIGHT_DIGITS + FIRST_MARK + mark);
            }
        }
        Rules rules = start.game().rules();
        List<String> setUp =
                new ArrayList<>(List.of(rules.size().toString(), rules.ships().toString()));
        rules.inForce().forEach(rule -> setUp.add(rule.keyword()));
        Pair<Player> players = start.players();
        setUp.addAll(List.of(
                players.one().name(),
                players.two().name(),
                Opponent.of(players.two()).keyword()));
        String id = Long.toHexString(last.value()) + Integer.toHexString(setUp.hashCode());
        return new Match(id, score.length(), opener, score.wins(), List.of());
    }
}

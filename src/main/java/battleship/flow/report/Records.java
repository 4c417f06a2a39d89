package battleship.flow.report;

import battleship.flow.scene.Notice;
import battleship.flow.scene.Seat;
import battleship.game.Level;
import battleship.game.Player;
import battleship.record.GameList;
import battleship.record.HeadToHead;
import battleship.record.SavedGame;
import battleship.record.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every player's totals, the scores between friends, and the scores against each level of the computer. */
public record Records(List<Totals> players, List<HeadToHead> pairs) implements Notice.Report {
    public static Records of(GameList list) {
        List<SavedGame> games = list.withoutCopies();
        return new Records(Totals.of(games), HeadToHead.of(games));
    }

    @Override
    public List<Block> blocks(Words words) {
        List<Block> blocks = new ArrayList<>(List.of(new Block.Heading(words.say("button.RECORDS"))));
        if (players.isEmpty()) {
            blocks.add(new Block.Paragraph(words.say("records.none"), Block.Tone.STRONG));
        }
        blocks.addAll(tables(words, true));
        return blocks;
    }

    /** The report without its title. In numbered tables, each player has the number that opens their page. */
    public List<Block> tables(Words words, boolean numbered) {
        List<Block> blocks = new ArrayList<>();
        if (!players.isEmpty()) {
            blocks.add(totals(words, numbered));
        }
        if (players.stream().anyMatch(player -> player.matchesWon() > 0)) {
            blocks.add(new Block.Table(
                    words.headings("games.matches"),
                    players.stream()
                            .map(player -> List.of(name(words, player), words.name(player.matchesWon())))
                            .toList()));
        }
        if (!pairs.isEmpty()) {
            blocks.add(new Block.Heading(words.say("records.headToHead")));
            pairs.forEach(pair -> blocks.add(score(words, pair)));
        }
        List<List<String>> againstLevels = players.stream()
                .filter(player -> !player.againstLevels().isEmpty())
                .map(player -> byLevel(name(words, player), level -> score(words, player, level)))
                .toList();
        if (!againstLevels.isEmpty()) {
            blocks.add(new Block.Table(
                    byLevel(words.say("records.levels"), level -> words.say("records.level", level)), againstLevels));
        }
        return blocks;
    }

    private Block totals(Words words, boolean numbered) {
        List<String> headings = words.headings("games.totals");
        List<List<String>> rows = new ArrayList<>();
        for (Totals player : players) {
            List<String> row = List.of(
                    name(words, player),
                    words.name(player.games()),
                    words.name(player.wins()),
                    player.shots() == 0 ? "" : words.name(accuracy(player)),
                    player.bestGame().isEmpty()
                            ? ""
                            : words.count(player.bestGame().getAsInt(), "shots"));
            rows.add(numbered ? row(words.name(rows.size() + 1), row.stream()) : row);
        }
        return new Block.Table(numbered ? row("", headings.stream()) : headings, rows, numbered);
    }

    private static Block score(Words words, HeadToHead pair) {
        List<Seat> seats = Seat.both(pair.players());
        return new Block.Paragraph(words.say(
                "records.pair", seats.get(0), pair.wins().one(), pair.wins().two(), seats.get(1)));
    }

    private static String score(Words words, Totals player, Level level) {
        Totals.Score score = player.againstLevels().get(level);
        return score == null ? "" : words.say("records.score", score.wins(), score.losses());
    }

    private static List<String> byLevel(String first, Function<Level, String> cell) {
        return row(first, Stream.of(Level.values()).map(cell));
    }

    private static List<String> row(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }

    static String name(Words words, Totals player) {
        return words.name(new Seat(player.side(), Player.human(player.name())));
    }

    static double accuracy(Totals player) {
        return player.shots() == 0 ? 0 : (double) player.hits() / player.shots();
    }
}

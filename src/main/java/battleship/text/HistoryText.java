package battleship.text;

import battleship.flow.scene.Boards;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.record.library.AllTime;
import battleship.record.library.GameList;
import battleship.record.library.HeadToHead;
import battleship.record.library.SavedGame;
import battleship.record.library.Totals;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** Words the saved games, the players' records, and how a finished game stands among the others. */
public record HistoryText(Translations texts) {
    private static final String NOTHING = "-";
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm");
    private static final int SHORTEST_NAME = 8;

    /** The headings of {@link #row}. */
    public List<String> columns() {
        return headings("games.columns");
    }

    public List<String> row(GameList list, int number) {
        SavedGame game = list.game(number);
        String players = texts.name(Seat.of(game.players(), Side.ONE)) + " - " + opponent(game);
        return List.of(String.valueOf(number), date(game), players, rules(game), state(list, game));
    }

    /** What the row says, as a sentence. */
    public String describe(GameList list, int number) {
        SavedGame game = list.game(number);
        return texts.say(
                "games.sentence",
                number,
                date(game),
                Seat.of(game.players(), Side.ONE),
                opponent(game),
                rules(game),
                state(list, game));
    }

    public String unreadable(GameList.Unreadable bad) {
        return new RefusalText(texts)
                .unreadable(bad.file(), bad.cause().line(), bad.cause().fault());
    }

    private static String date(SavedGame game) {
        return DATE.format(game.date().atZone(ZoneId.systemDefault()));
    }

    private String opponent(SavedGame game) {
        return game.players().two() instanceof Player.Computer computer
                ? texts.say("computerAt", computer.level())
                : texts.name(Seat.of(game.players(), Side.TWO));
    }

    private String rules(SavedGame game) {
        return (game.match().isOn() ? texts.name(game.match().length()) + ", " : "") + rules(game.rules());
    }

    private String rules(Rules rules) {
        for (Preset preset : Preset.values()) {
            Rules usual = preset.rules();
            if (usual.ships().equals(rules.ships())
                    && usual.spacing() == rules.spacing()
                    && usual.turns() == rules.turns()) {
                Stream<Rule.Value> houseRules =
                        rules.stated().stream().filter(value -> Rule.of(value).isHouseRule());
                return texts.name(Stream.concat(Stream.of(rules.size(), preset), houseRules)
                        .toList());
            }
        }
        return new PromptText(texts).rules(rules);
    }

    private String state(GameList list, SavedGame game) {
        Pair<Integer> wins = game.match().wins();
        String state = game.match().isOn()
                ? texts.say("games.match", list.matchNumber(game), wins.one(), wins.two(), state(game))
                : state(game);
        return list.isCopy(game) ? texts.say("games.copy", state) : state;
    }

    private String state(SavedGame game) {
        int shots = game.shots().one() + game.shots().two();
        String state = game.winner()
                .map(side -> texts.say(
                        game.resigned() ? "games.resigned" : "games.won",
                        Seat.of(game.players(), side),
                        game.shots().get(side)))
                .orElseGet(() -> texts.say(game.placing() ? "games.placing" : "games.underWay", shots));
        return game.aids().isEmpty() ? state : texts.say("games.practice", state);
    }

    /** Each player's totals, under a row of headings.  */
    public List<List<String>> totalsTable(List<Totals> players) {
        List<List<String>> rows = new ArrayList<>(List.of(headings("games.totals")));
        for (Totals totals : players) {
            List<String> levels = levelsMet(totals)
                    .map(level -> texts.name(level) + " " + against(totals, level))
                    .toList();
            rows.add(List.of(
                    name(totals),
                    String.valueOf(totals.games()),
                    String.valueOf(totals.wins()),
                    totals.shots() == 0 ? NOTHING : texts.name(accuracy(totals)),
                    totals.bestGame().isEmpty()
                            ? NOTHING
                            : texts.count(totals.bestGame().getAsInt(), "shots"),
                    levels.isEmpty() ? NOTHING : texts.name(levels)));
        }
        return rows;
    }

    /** The matches that each has won, under a row of headings; no row until somebody has won one. */
    public List<List<String>> matchesTable(List<Totals> players) {
        List<List<String>> rows = new ArrayList<>(List.of(headings("games.matches")));
        if (players.stream().anyMatch(totals -> totals.matchesWon() > 0)) {
            players.forEach(totals -> rows.add(List.of(name(totals), String.valueOf(totals.matchesWon()))));
        }
        return rows;
    }

    /** A heading, the rows of its bar chart if it has one, and its rows of text. */
    public record Section(String heading, List<String> chart, List<String> rows) {
        Section(String heading, List<String> rows) {
            this(heading, List.of(), rows);
        }
    }

    /** The totals, matches, head to head and against each level, with names cut to what those columns leave them. */
    public List<Section> records(View.PlayerRecords records, int columns) {
        if (records.profile() != null) {
            return new ProfileText(texts, records.player(), records.profile()).sections(columns);
        }

        return Stream.of(
                        aligned(numberedTotals(records.totals()), columns),
                        aligned(matchesTable(records.totals()), columns),
                        headToHead(records.pairs(), columns),
                        aligned(levelsTable(records.totals()), columns))
                .filter(section -> !section.rows().isEmpty())
                .toList();
    }

    /** Each row starts with the number that opens its player's page. The levels get a table of their own. */
    private List<List<String>> numberedTotals(List<Totals> players) {
        int width = String.valueOf(players.size()).length() + 2;
        List<List<String>> rows = new ArrayList<>();
        for (List<String> row : totalsTable(players)) {
            List<String> cells = new ArrayList<>(row.subList(0, row.size() - 1));
            cells.set(0, TextLayout.pad(rows.isEmpty() ? "" : String.valueOf(rows.size()), width) + row.get(0));
            rows.add(cells);
        }
        return rows;
    }

    private Section headToHead(List<HeadToHead> pairs, int columns) {
        int nameWidth = (columns - "  9999 - 9999  ".length()) / 2;
        List<List<String>> rows = pairs.stream()
                .map(pair -> List.of(
                        TextLayout.fit(texts.name(Seat.of(pair.players(), Side.ONE)), nameWidth),
                        pair.wins().one() + " - " + pair.wins().two(),
                        TextLayout.fit(texts.name(Seat.of(pair.players(), Side.TWO)), nameWidth)))
                .toList();
        return new Section(texts.say("records.headToHead"), TextLayout.table(rows));
    }

    private List<List<String>> levelsTable(List<Totals> players) {
        List<List<String>> rows = new ArrayList<>(List.of(rowByLevel(texts.say("records.levels"), texts::name)));
        players.stream()
                .filter(totals -> !totals.againstLevels().isEmpty())
                .forEach(totals -> rows.add(rowByLevel(name(totals), level -> against(totals, level))));
        return rows;
    }

    private static List<String> rowByLevel(String first, Function<Level, String> cell) {
        return Stream.concat(Stream.of(first), Stream.of(Level.values()).map(cell))
                .toList();
    }

    /** The first column gives way, so that no figure is lost. */
    private static Section aligned(List<List<String>> rows, int columns) {
        int nameWidth = TextLayout.widest(rows.stream().map(row -> row.get(0)).toList());
        int excess = Math.max(0, TextLayout.widest(TextLayout.table(rows)) - columns);
        int kept = Math.max(SHORTEST_NAME, nameWidth - excess);
        List<List<String>> cut = rows.stream().<List<String>>map(ArrayList::new).toList();
        cut.forEach(row -> row.set(0, TextLayout.fit(row.get(0), kept)));
        List<String> lines = TextLayout.table(cut);
        return new Section(lines.get(0), lines.subList(1, lines.size()));
    }

    /** The same records in sentences, for a listener. */
    public List<String> spokenRecords(View.PlayerRecords records) {
        if (records.profile() != null) {
            return new ProfileText(texts, records.player(), records.profile()).spoken();
        }
        List<String> lines = new ArrayList<>();
        for (Totals totals : records.totals()) {
            StringJoiner line = new StringJoiner(" ");
            line.add((lines.size() + 1) + ". " + results(totals));
            if (totals.matchesWon() > 0) {
                line.add(texts.say("records.spoken.matches", totals.matchesWon()));
            }
            totals.bestGame().ifPresent(shots -> line.add(texts.say("records.spoken.best", shots)));
            for (Level level : levelsMet(totals).toList()) {
                Totals.Score score =
                        Objects.requireNonNull(totals.againstLevels().get(level));
                line.add(texts.say("records.spoken.level", level, score.wins(), score.losses()));
            }
            lines.add(line.toString());
        }
        for (HeadToHead pair : records.pairs()) {
            List<Seat> seats = Seat.both(pair.players());
            lines.add(texts.say(
                    "allTime.spoken",
                    seats.get(0),
                    pair.wins().one(),
                    pair.wins().two(),
                    seats.get(1)));
        }
        return lines;
    }

    String results(Totals totals) {
        return texts.say("records.spoken", name(totals), totals.games(), totals.wins(), accuracy(totals));
    }

    /** Empty unless the winner has never sunk a fleet in so few shots under these rules. */
    public Optional<String> personalBest(View.Ending ending) {
        Seat winner = ending.boards().seat(ending.winner());
        return ending.allTime()
                .flatMap(AllTime::personalBest)
                .map(best -> best.previous().isPresent()
                        ? texts.say(
                                "personalBest",
                                winner,
                                best.shots(),
                                best.previous().getAsInt())
                        : texts.say("personalBest.first", winner, best.shots()));
    }

    /** Empty when the running score or the match holds all the games of these two. */
    public Optional<String> allTimeScore(View.Ending ending, String key) {
        Boards boards = ending.boards();
        return ending.allTime()
                .map(AllTime::wins)
                .filter(wins -> wins.one() + wins.two()
                        > Math.max(
                                boards.score().one() + boards.score().two(),
                                ending.matchGames().size()))
                .map(wins -> new ReportText(texts).score(key, boards, wins));
    }

    private List<String> headings(String key) {
        return List.of(texts.say(key).split(";", -1));
    }

    private String name(Totals totals) {
        return texts.name(new Seat(totals.side(), Player.human(totals.name())));
    }

    private static double accuracy(Totals totals) {
        return totals.shots() == 0 ? 0 : (double) totals.hits() / totals.shots();
    }

    private static Stream<Level> levelsMet(Totals totals) {
        return Stream.of(Level.values()).filter(totals.againstLevels()::containsKey);
    }

    private static String against(Totals totals, Level level) {
        Totals.Score score = totals.againstLevels().get(level);
        return score == null ? NOTHING : score.wins() + "-" + score.losses();
    }
}

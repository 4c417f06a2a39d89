package battleship.text;

import battleship.flow.report.Block;
import battleship.flow.scene.Message;
import battleship.flow.scene.Seat;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.record.GameList;
import battleship.record.SavedGame;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.Stream;

/** Describes saved games, as rows of a table or as sentences. */
public record HistoryText(Translations texts) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm");

    /** The headings of {@link #row}. */
    public List<String> columns() {
        return texts.headings("games.columns");
    }

    public List<String> row(GameList list, int number) {
        SavedGame game = list.game(number);
        return List.of(String.valueOf(number), date(game), players(game.players()), rules(game), state(list, game));
    }

    public String players(Pair<Player> players) {
        return texts.name(Seat.of(players, Side.ONE)) + " - " + opponent(players);
    }

    /** Each row is built on demand, because tens of thousands of rows would fill a small heap. */
    public Block table(GameList list, List<Integer> numbers) {
        return new Block.Table(columns(), new AbstractList<>() {
            @Override
            public List<String> get(int index) {
                return row(list, numbers.get(index));
            }

            @Override
            public int size() {
                return numbers.size();
            }
        });
    }

    /** The content of {@link #row} as a sentence, for a screen reader. */
    public String describe(GameList list, int number) {
        SavedGame game = list.game(number);
        return texts.say(
                "games.sentence",
                number,
                date(game),
                Seat.of(game.players(), Side.ONE),
                opponent(game.players()),
                rules(game),
                state(list, game));
    }

    public String unreadable(GameList.Unreadable bad) {
        return texts.name(
                Message.unreadable(bad.file(), bad.cause().line(), bad.cause().fault()));
    }

    private static String date(SavedGame game) {
        return DATE.format(game.date().atZone(ZoneId.systemDefault()));
    }

    private String opponent(Pair<Player> players) {
        return players.two() instanceof Player.Computer computer
                ? texts.say("computerAt", computer.level())
                : texts.name(Seat.of(players, Side.TWO));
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
}

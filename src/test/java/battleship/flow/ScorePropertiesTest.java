package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.record.GameLibrary;
import battleship.record.GameRecord;
import battleship.record.Totals;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays random evenings in one folder, and holds every figure against a plain count of the saved records. */
class ScorePropertiesTest {
    private static final int GAMES_AN_EVENING = 12;

    /** Each spelling, and the person whom it names. */
    private static final Map<String, String> PEOPLE =
            new TreeMap<>(Map.of("Zoé", "Zoé", "ZOE\u0301", "Zoé", "Bob", "Bob", "bob", "Bob", "Cy", "Cy"));

    @TempDir
    Path folder;

    private Random random;
    private Typist players;

    /** The endings seen this evening since other players last had one, by their seeds. */
    private final Map<Seed, GameRecord> run = new HashMap<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everyFigureAgreesWithTheSavedGames(int seed) throws IOException, UnreadableFile {
        random = new Random(seed);
        GamesFolder games = new GamesFolder(folder);
        Settings settings = Typist.english(Games.rules(3, 2, ShipType.TORPEDO_BOAT));
        for (int evening = 0; evening < 3; evening++) {
            run.clear();
            players = new Typist(
                    games.welcome(settings, new GameSeeds(new Seed(random.nextLong()), false, 0)), games.runner());
            for (int game = 0; game < GAMES_AN_EVENING; game++) {
                openAGame();
                playOn();
                checkTotals();
            }
        }
    }

    /** From the welcome. */
    private void openAGame() {
        int saved = new GamesFolder(folder).count();
        players.type("history");
        if (saved > 0 && random.nextBoolean()) {
            players.type("replay " + (1 + random.nextInt(saved)), "summary", "back");
            players.type("resume " + (1 + random.nextInt(saved)));
            return;
        }
        Opponent opponent = Typist.opponent(random.nextInt(3) > 0 ? null : anyOf(List.of(Level.EASY, Level.NORMAL)));
        List<String> names = List.copyOf(PEOPLE.keySet());
        String one = anyOf(names);
        String two = anyOf(names.stream()
                .filter(name -> !PEOPLE.get(name).equals(PEOPLE.get(one)))
                .toList());
        players.type("back").openOptions().setOption(Setting.OPPONENT, opponent);
        players.setOption(Setting.MATCH, anyOf(List.of(BestOf.OFF, BestOf.OFF, BestOf.THREE, BestOf.FIVE)));
        players.giveNames(opponent == Opponent.HUMAN ? new String[] {one, two} : new String[] {one});
        players.pressEnter().startWithDefaults();
    }

    /** Through any number of rematches, and back to the welcome. */
    private void playOn() throws IOException, UnreadableFile {
        while (!players.isAsked("ask.SIZE")) {
            int chance = random.nextInt(20);
            switch (players.question()) {
                case "ask.PLACE" -> players.keepRandomFleet();
                case "ask.CONFIRM_GIVE_UP_MATCH" -> players.agree();
                case "ask.HAND_OVER" -> players.takeTheKeyboard();
                case "ask.REMATCH", "ask.NEXT_GAME", "ask.NEW_MATCH" -> {
                    checkEnding();
                    checkMatch();
                    players.type(
                            chance < (players.isAsked("ask.NEXT_GAME") ? 16 : 8)
                                    ? new String[] {"y"}
                                    : chance < 11 ? new String[] {"replay", "back"} : new String[] {"new"});
                }
                default -> {
                    assertThat(players.boards().score()).isEqualTo(wins(run.values()));
                    switch (chance) {
                        case 0 -> players.type("new").agree();
                        case 1 -> players.resign();
                        case 2, 3 -> players.type("hint");
                        default -> players.fireAtNextCell();
                    }
                }
            }
        }
        players.type("back");
    }

    private void checkEnding() throws IOException, UnreadableFile {
        GameRecord game = players.record();
        run.values().removeIf(earlier -> !hasSamePeople(earlier));
        run.put(game.seed(), game);
        assertThat(players.boards().score()).isEqualTo(wins(run.values()));

        List<GameRecord> saved = finishedGames();
        Pair<Integer> allTime = wins(saved);
        String shown = players.shown();
        // The all-time score is left out while it counts no more games than the running score or the match.
        Pair<Integer> running = players.boards().score();
        if (allTime.one() + allTime.two()
                <= Math.max(
                        running.one() + running.two(),
                        game.match().isOn() ? matchUpTo(game, saved).size() : 0)) {
            assertThat(shown).doesNotContain("All time");
        } else {
            assertThat(shown)
                    .contains(players.text(
                            "allTime",
                            players.boards().seat(Side.ONE),
                            allTime.one(),
                            allTime.two(),
                            players.boards().seat(Side.TWO)));
        }

        String winner = winner(game);
        OptionalInt previous = best(
                winner,
                saved.stream()
                        .filter(other -> !other.seed().equals(game.seed()))
                        .toList());
        int shots = best(winner, List.of(game)).orElse(Integer.MAX_VALUE);
        if (PEOPLE.containsKey(winner) && shots < previous.orElse(Integer.MAX_VALUE)) {
            String key = previous.isPresent() ? "personalBest" : "personalBest.first";
            assertThat(shown)
                    .contains(players.text(key, players.boards().seat(winningSide(game)), shots, previous.orElse(0)));
        } else {
            assertThat(shown).doesNotContain("Personal best");
        }
    }

    /** A game and the earlier ones of its match, found by walking back along their seeds. */
    private static List<GameRecord> matchUpTo(GameRecord game, List<GameRecord> saved) {
        List<GameRecord> games = saved.stream()
                .filter(other -> other.seed().nextInMatch().equals(game.seed()))
                .findFirst()
                .map(earlier -> matchUpTo(earlier, saved))
                .orElseGet(ArrayList::new);
        games.add(game);
        return games;
    }

    private static boolean decidesMatch(GameRecord game, List<GameRecord> saved) {
        return game.match().isOn()
                && 2 * winsOf(winner(game), matchUpTo(game, saved))
                        > game.match().length().games();
    }

    private void checkMatch() throws IOException, UnreadableFile {
        GameRecord game = players.record();
        if (!game.match().isOn()) {
            assertThat(players.question()).isEqualTo("ask.REMATCH");
            return;
        }
        List<GameRecord> saved = finishedGames();
        List<GameRecord> games = matchUpTo(game, saved);
        assertThat(players.boards().match().match().wins()).isEqualTo(wins(games));
        if (decidesMatch(game, saved)) {
            for (int number = 1; number <= games.size(); number++) {
                String winner = players.texts().name(players.boards().seat(winningSide(games.get(number - 1))));
                assertThat(players.shown()).contains(players.text("match.result", number, winner));
            }
        }
        assertThat(players.question()).isEqualTo(decidesMatch(game, saved) ? "ask.NEW_MATCH" : "ask.NEXT_GAME");
        assertThat(game.game().first()).isEqualTo(games.size() % 2 == 1 ? Side.ONE : Side.TWO);
    }

    private void checkTotals() throws IOException, UnreadableFile {
        List<GameRecord> saved = finishedGames();
        List<List<Object>> expected = new ArrayList<>();
        for (String person : Set.copyOf(PEOPLE.values())) {
            List<GameRecord> own =
                    saved.stream().filter(game -> people(game).contains(person)).toList();
            if (!own.isEmpty()) {
                int matches = winsOf(
                        person,
                        own.stream().filter(game -> decidesMatch(game, saved)).toList());
                expected.add(List.of(person, own.size(), winsOf(person, own), matches, best(person, own)));
            }
        }
        assertThat(Totals.of(new GameLibrary(folder).list().withoutCopies()))
                .map(total -> List.<Object>of(
                        PEOPLE.get(total.name()), total.games(), total.wins(), total.matchesWon(), total.bestGame()))
                .containsExactlyInAnyOrderElementsOf(expected);
        String records = Normalizer.normalize(players.type("records").spoken(), Normalizer.Form.NFC);
        expected.forEach(total -> assertThat(records)
                .containsIgnoringCase(total.get(0) + ". Games: " + total.get(1) + ". Wins: " + total.get(2) + "."));
        players.type("back");
    }

    private List<GameRecord> finishedGames() throws IOException, UnreadableFile {
        List<GameRecord> records = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "2*.txt")) {
            for (Path file : files) {
                records.add(RecordReader.read(file));
            }
        }
        return records.stream().filter(record -> record.game().isOver()).toList();
    }

    /** Of the present players against each other. */
    private Pair<Integer> wins(Collection<GameRecord> games) {
        List<GameRecord> together = games.stream().filter(this::hasSamePeople).toList();
        return Pair.of(side -> winsOf(person(players.record(), side), together));
    }

    private boolean hasSamePeople(GameRecord game) {
        return people(game).equals(people(players.record()));
    }

    private static int winsOf(String person, List<GameRecord> games) {
        return (int) games.stream().filter(game -> winner(game).equals(person)).count();
    }

    private static OptionalInt best(String person, List<GameRecord> games) {
        return games.stream()
                .filter(game ->
                        winner(game).equals(person) && game.game().resigned().isEmpty())
                .filter(game -> game.hints().get(winningSide(game)) == 0)
                .mapToInt(game -> game.game().target(winningSide(game)).shotCount())
                .min();
    }

    private static Side winningSide(GameRecord game) {
        return game.game().winner().orElseThrow();
    }

    private static String winner(GameRecord game) {
        return person(game, winningSide(game));
    }

    private static Set<String> people(GameRecord game) {
        return Set.of(person(game, Side.ONE), person(game, Side.TWO));
    }

    private static String person(GameRecord game, Side side) {
        Player player = game.players().get(side);
        return player.isHuman() ? PEOPLE.get(player.name()) : player.toString();
    }

    private <T> T anyOf(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}

package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Games;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.loop.EffectRunner;
import battleship.loop.Hosting;
import battleship.loop.RememberedChoices;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.SavedGame;
import battleship.record.Totals;
import battleship.record.format.Fault;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays random evenings of matches while their files are deleted, copied and touched. Every match is started with the
 * same seed at the same instant, by players whose names tell the matches apart.
 */
class MatchPropertiesTest {
    private static final int EVENINGS = 40;
    private static final Pattern SCORE = Pattern.compile("Score: (\\w+) \\[(\\d) - (\\d)]");

    @TempDir
    Path home;

    private Random random;
    private Path games;
    private Path elsewhere;
    private final Map<String, Pair<Integer>> scores = new HashMap<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void noScoreGoesDownAndNoMatchIsWonTwice(int seed) throws IOException {
        random = new Random(seed);
        games = Files.createDirectory(home.resolve("games"));
        elsewhere = Files.createDirectory(home.resolve("elsewhere"));

        for (int evening = 0; evening < EVENINGS; evening++) {
            launch("Ann" + evening).ifPresent(this::play);
            disturbAFile();
            checkTheLibrary();
        }

        assertThat(scores.values()).filteredOn(MatchPropertiesTest::isDecided).hasSizeGreaterThan(2);
    }

    private Optional<Typist> launch(String name) throws IOException {
        Autosave autosave =
                random.nextInt(4) == 0 ? Autosave.toFile(elsewhere.resolve("m.txt")) : Autosave.inFolder(games);
        GameLibrary library = new GameLibrary(games);
        EffectRunner runner =
                new EffectRunner(autosave, new RememberedChoices(null), library, true, Typist.CLOCK, Hosting.NONE);
        Settings settings = Typist.english(Games.rules(3, 1, ShipType.PATROL_BOAT))
                .withName(Side.ONE, name)
                .with(Setting.MATCH, BestOf.THREE);
        Session session = Typist.series(settings, 7);
        List<Path> files = files();
        if (files.isEmpty() || random.nextInt(4) == 0) {
            return Optional.of(new Typist(Dialogue.welcome(session), runner).startWithDefaults());
        }
        Path file = library.latestUnfinished()
                .filter(offer -> random.nextBoolean())
                .map(SavedGame::file)
                .orElse(anyOf(files));
        try {
            return Optional.of(new Typist(Dialogue.resume(session, library.resume(file, autosave)), runner));
        } catch (UnreadableFile e) {
            assertThat(e.fault()).isEqualTo(Fault.Plain.MATCH_WENT_ON);
            return Optional.empty();
        }
    }

    private void play(Typist players) {
        for (int answers = random.nextInt(40); checkScore(players) && answers > 0; answers--) {
            switch (players.question()) {
                case "ask.PLACE_CELL" -> players.type(random.nextInt(3) == 0 ? "back" : "auto");
                case "ask.FLEET_READY" -> players.type(random.nextInt(4) == 0 ? "back" : "start");
                case "ask.SHOT" -> players.fire(anyOf(List.of("a1", "b1", "c1")));
                case "ask.NEXT_GAME" -> players.agree();
                default -> players.pressEnter();
            }
        }
        players.type("quit");
        assertThat(players.question()).isEqualTo("ask.FAREWELL");
    }

    /** Returns whether the match goes on. */
    private boolean checkScore(Typist players) {
        Matcher shown = SCORE.matcher(players.shown());
        if (!shown.find()) {
            assertThat(scores.getOrDefault(
                            players.scene().settings().players().one().name(), Match.NONE.wins()))
                    .as("only a match at 0-0 can be left by going back")
                    .isEqualTo(Match.NONE.wins());
            return false;
        }
        Pair<Integer> now = new Pair<>(Integer.valueOf(shown.group(2)), Integer.valueOf(shown.group(3)));
        Pair<Integer> before = Objects.requireNonNullElse(scores.put(shown.group(1), now), now);
        assertThat(now.one()).isGreaterThanOrEqualTo(before.one());
        assertThat(now.two()).isGreaterThanOrEqualTo(before.two());
        if (isDecided(before)) {
            assertThat(now).isEqualTo(before);
        }
        return !isDecided(now);
    }

    private void disturbAFile() throws IOException {
        List<Path> files = files();
        if (files.isEmpty()) {
            return;
        }
        Path file = anyOf(files);
        switch (random.nextInt(5)) {
            case 0 -> Files.delete(file);
            case 1 ->
                Files.copy(
                        file,
                        Path.of(file.toString().replace(".txt", " (copy).txt")),
                        StandardCopyOption.REPLACE_EXISTING);
            case 2 -> Files.writeString(file, "# A comment\n", StandardOpenOption.APPEND);
            default ->
                Files.setLastModifiedTime(
                        file, FileTime.from(Typist.CLOCK.instant().plusSeconds(random.nextInt(1 << 30))));
        }
    }

    private void checkTheLibrary() {
        GameLibrary library = new GameLibrary(games);
        library.latestUnfinished()
                .ifPresent(offer -> assertThat(offer.match().wins())
                        .isEqualTo(scores.get(offer.players().one().name())));
        for (Totals totals : Totals.of(library.list().withoutCopies())) {
            Pair<Integer> score = scores.get(totals.name());
            if (score != null) {
                assertThat(totals.wins()).isLessThanOrEqualTo(score.one());
                assertThat(totals.matchesWon()).isLessThanOrEqualTo(score.one() / 2);
            }
        }
    }

    private static boolean isDecided(Pair<Integer> score) {
        return Math.max(score.one(), score.two()) == 2;
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(home)) {
            return all.filter(file -> file.toString().endsWith(".txt")).sorted().toList();
        }
    }

    private <T> T anyOf(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}

package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Whole dialogues as a release held them. Scripts depend on them, so a fixture is never regenerated: every build must
 * ask the same questions and write the same records.
 */
@DisabledOnOs(OS.WINDOWS)
class ReleasedDialoguesIT {
    private static final Path FIXTURES = Path.of("src", "test", "resources", "dialogues");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"classic-english", "custom-french", "salvo-polish"})
    void asksTheSameQuestionsAndWritesTheSameRecords(String name) throws Exception {
        Path fixture = FIXTURES.resolve(name);

        assertThat(questionsIn(piped(fixture, "--save game.txt")))
                .isEqualTo(Files.readAllLines(fixture.resolve("questions.txt")));
        assertSameRecords(fixture);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ends-english", "ends-french", "ends-polish"})
    void shipsArePlacedByTheirEndsAndMovedAfterChoicesAreForgotten(String name) throws Exception {
        Path fixture = FIXTURES.resolve(name);

        assertSameOrderOfQuestions(piped(fixture, "--save game.txt"), fixture);
        assertSameRecords(fixture);
    }

    @ParameterizedTest
    @ValueSource(strings = {"house-rules-english", "match-english", "match-french", "rival-polish"})
    void houseRulesMatchesAndTheRivalGiveTheSameGames(String name) throws Exception {
        Path fixture = FIXTURES.resolve(name);

        assertSameOrderOfQuestions(piped(fixture, "--save game.txt"), fixture);
        assertSameRecords(fixture);
    }

    @ParameterizedTest
    @ValueSource(strings = {"history-english", "history-french", "history-polish"})
    void theHistoryResumesReplaysAndDeletesTheSameGames(String name) throws Exception {
        Path fixture = FIXTURES.resolve(name);
        Path games = leaveSavedGames();

        assertSameOrderOfQuestions(piped(fixture, ""), fixture);
        assertThat(gamesIn(games)).hasSize(2).isEqualTo(gamesIn(fixture.resolve("games")));
    }

    /** The coach asks nothing through a pipe. On a dumb terminal with no echo, the output is the game's text alone. */
    @ParameterizedTest
    @ValueSource(strings = {"coach-english", "coach-french", "coach-polish"})
    void theCoachGoesThroughTheSameMistakes(String name) throws Exception {
        Path fixture = FIXTURES.resolve(name);
        Path games = leaveSavedGames();
        Launch launch = launch(fixture, "").variable("TERM", "dumb").inScript("stty -echo; echo ready; exec \"$@\"");

        try (Pty game = launch.inTerminal(100, 50)) {
            game.await("ready").send(Files.readString(fixture.resolve("answers.txt")));
            assertThat(game.exitStatus()).isZero();
            assertSameOrderOfQuestions(game.raw(), fixture);
        }
        assertThat(gamesIn(games)).isEqualTo(gamesIn(FIXTURES.resolve("saved-games")));
    }

    private Launch launch(Path fixture, String moreOptions) throws IOException {
        String options = Files.readString(fixture.resolve("options.txt")) + moreOptions;
        return Launch.in(folder, options.split("\\s+"));
    }

    private String piped(Path fixture, String moreOptions) throws Exception {
        try (Piped game = launch(fixture, moreOptions).piped()) {
            assertThat(game.send(Files.readString(fixture.resolve("answers.txt")))
                            .finish())
                    .isZero();
            return game.out();
        }
    }

    private Path leaveSavedGames() throws IOException {
        Path games = Files.createDirectories(folder.resolve("data/battleship"));
        for (Path record : recordsIn(FIXTURES.resolve("saved-games"))) {
            Files.copy(record, games.resolve(record.getFileName()));
        }
        return games;
    }

    private void assertSameRecords(Path fixture) throws IOException {
        assertThat(undated(folder.resolve("game.txt")))
                .isNotEmpty()
                .isEqualTo(undated(fixture.resolve("record-1.txt")));
        assertThat(undated(folder.resolve("game-2.txt"))).isEqualTo(undated(fixture.resolve("record-2.txt")));
        assertThat(undated(folder.resolve("game-3.txt"))).isEqualTo(undated(fixture.resolve("record-3.txt")));
    }

    /** Wording may change, so a question is known by where it was first asked. A refused answer shows as a repeat. */
    private static void assertSameOrderOfQuestions(String output, Path fixture) throws IOException {
        List<String> asked = questionsIn(output);
        List<String> released = Files.readAllLines(fixture.resolve("questions.txt"));
        assertThat(asked.stream().map(asked::indexOf))
                .as(() -> String.join("\n", asked))
                .isEqualTo(released.stream().map(released::indexOf).toList());
    }

    /** Only a question ends in a space, which awaits the answer. */
    private static List<String> questionsIn(String output) {
        return output.lines()
                .filter(line -> line.endsWith(" "))
                .map(String::strip)
                .toList();
    }

    private static List<List<String>> gamesIn(Path games) throws IOException {
        List<List<String>> contents = new ArrayList<>();
        for (Path record : recordsIn(games)) {
            contents.add(Files.readAllLines(record));
        }
        return contents;
    }

    private static List<Path> recordsIn(Path games) throws IOException {
        try (Stream<Path> files = Files.list(games)) {
            return files.filter(file -> file.toString().endsWith(".txt"))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> undated(Path record) throws IOException {
        List<String> lines = Files.exists(record) ? Files.readAllLines(record) : List.of();
        boolean inMatch = lines.stream().anyMatch(line -> line.startsWith("match "));
        // A match is now written in version 3, and its opener is no longer part of the seed, as the changelog says.
        boolean markedSeed = record.toString().contains("match-french") || lines.contains("match-opener loser");
        String leftOut = "date .*" + (inMatch ? "|battleship .|match-.*" : "") + (markedSeed ? "|seed .*" : "");
        return lines.stream().filter(line -> !line.matches(leftOut)).toList();
    }
}

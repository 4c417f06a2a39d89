package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Whole dialogues as release 1.0.0 held them. Scripts depend on them, so a fixture is never regenerated: every build
 * must ask the same questions and write the same records.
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
        String options = Files.readString(fixture.resolve("options.txt")).strip() + " --save game.txt";

        try (Piped game = Launch.in(folder, options.split(" ")).piped()) {
            assertThat(game.send(Files.readString(fixture.resolve("answers.txt")))
                            .finish())
                    .isZero();
            assertThat(questionsIn(game.out())).isEqualTo(Files.readAllLines(fixture.resolve("questions.txt")));
        }
        assertThat(undated(folder.resolve("game.txt")))
                .isNotEmpty()
                .isEqualTo(undated(fixture.resolve("record-1.txt")));
        assertThat(undated(folder.resolve("game-2.txt"))).isEqualTo(undated(fixture.resolve("record-2.txt")));
    }

    /** Only a question ends in a space, which awaits the answer. */
    private static List<String> questionsIn(String output) {
        return output.lines()
                .filter(line -> line.endsWith(" "))
                .map(String::strip)
                .toList();
    }

    private static List<String> undated(Path record) throws IOException {
        List<String> lines = Files.exists(record) ? Files.readAllLines(record) : List.of();
        return lines.stream().filter(line -> !line.startsWith("date ")).toList();
    }
}

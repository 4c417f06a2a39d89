package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A settings file as a release wrote it, with no value at its default. It is never regenerated. */
@DisabledOnOs(OS.WINDOWS)
class ReleasedSettingsIT {
    private static final Path RELEASED = Path.of("src", "test", "resources", "settings", "every-key.conf");
    private static final String WELCOME = "(o/n)";

    @TempDir
    Path folder;

    private Path settings;

    @BeforeEach
    void leaveTheSettings() throws IOException {
        settings = Files.copy(
                RELEASED,
                Files.createDirectories(folder.resolve("config/battleship")).resolve("settings.conf"));
    }

    @Test
    void aGameIsPlayedUnderTheRememberedRulesAndNames() throws Exception {
        try (Pty game = Launch.in(folder, "--plain", "--vs", "human", "--save", "game.txt")
                .inTerminal(100, 50)) {
            assertThat(game.await(WELCOME).screen()).doesNotContain("settings.conf");
            game.answer("o").answer("").answer("").answer("auto");
            assertThat(game.answer("quit").exitStatus()).isZero();
        }
        assertThat(Files.readAllLines(folder.resolve("game.txt")))
                .contains(
                        "ocean 7x6",
                        "ships cruiser=1 torpedo-boat=2 patrol-boat=1",
                        "spacing touch",
                        "turns salvo",
                        "player 1 human Zoé, la \\ \\# 1",
                        "player 2 human Łucja #2");
        assertThat(Files.readAllLines(settings)).containsAll(Files.readAllLines(RELEASED));
    }

    @Test
    void theOptionsReadAsIfTheCommandLineHadGivenThem() throws Exception {
        List<String> remembered = optionsShown("--plain");
        Files.delete(settings);

        assertThat(remembered)
                .hasSize(17)
                .isEqualTo(optionsShown("--plain --lang fr --vs hard --rules russian --spacing touch --turns salvo"
                        + " --first random --size 7x6 --ships cruiser=1,torpedo-boat=2,patrol-boat=1"
                        + " --no-animation --bell"));
    }

    @Test
    void theHouseRulesTheMatchAndTheRivalAreRecalled() throws Exception {
        Path released = RELEASED.resolveSibling("house-rules.conf");
        Files.write(settings, Files.readAllBytes(released));

        try (Pty game = Launch.in(folder, "--plain", "--save", "game.txt").inTerminal(100, 50)) {
            assertThat(game.await("(y/n)").screen()).doesNotContain("settings.conf");
            assertThat(game.answer("options").await("Forget").screen()).contains("the loser", "256", "symbols");
            game.answer("").answer("y").answer("").answer("").answer("auto");
            assertThat(game.answer("quit").exitStatus()).isZero();
        }

        assertThat(Files.readAllLines(folder.resolve("game.txt")))
                .contains("turns salvo", "shots 3", "hits named", "sonar 2", "match 5 0 0", "player 2 rival");
        assertThat(Files.readAllLines(settings)).containsAll(Files.readAllLines(released));
    }

    /** All but the names, since a command line cannot give one that has a comma. */
    private List<String> optionsShown(String arguments) throws Exception {
        try (Pty game = Launch.in(folder, arguments.split(" ")).inTerminal(100, 50)) {
            return game.await(WELCOME)
                    .answer("options")
                    .await("Oublier")
                    .screen()
                    .lines()
                    .filter(line -> line.matches("\\S* +(?!2 )[0-9]+  .*"))
                    .toList();
        }
    }
}

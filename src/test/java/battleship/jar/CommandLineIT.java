package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows of the command line: its locale, its output and the shell around it. */
@DisabledOnOs(OS.WINDOWS)
class CommandLineIT {
    /** As bytes, so that the test's own locale does not matter. */
    private static final String ZOE = "$(printf 'Zo\\303\\251')";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"bench --vs easy --games 5 --csv", "games", "--help", "completion", "--no-save"})
    void aFullDiskIsReported(String arguments) throws Exception {
        try (Piped game = Launch.in(folder)
                .inScript("\"$@\" " + arguments + " > /dev/full")
                .piped()) {
            assertThat(game.finish()).isEqualTo(1);
            assertThat(game.err()).contains("could not be written").hasLineCount(1);
        }
    }

    @Test
    void aReaderThatLeavesIsANormalEnd() throws Exception {
        String script = "{ \"$@\" completion; echo status $? >&2; } | true";
        try (Piped game = Launch.in(folder).inScript(script).piped()) {
            game.finish();
            assertThat(game.err()).isEqualTo("status 0\n");
        }
    }

    @Test
    void anOutputThatTheShellClosedIsANormalEnd() throws Exception {
        try (Piped game = Launch.in(folder, "games").inScript("\"$@\" >&-").piped()) {
            assertThat(game.finish()).isZero();
            assertThat(game.err()).isEmpty();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWorkingFolderThatTheCLocaleCannotSpellIsExplained() throws Exception {
        String script = "mkdir " + ZOE + "; cd " + ZOE + "; \"$@\" resume game.txt";
        try (Piped game = Launch.in(folder)
                .variable("LC_ALL", "C")
                .inScript(script + "; s=$?; rmdir \"$PWD\"; exit $s")
                .piped()) {
            assertThat(game.finish()).isEqualTo(2);
            assertThat(game.err()).contains("locale C");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatTheCLocaleCannotSpellIsRefused() throws Exception {
        String script = "\"$@\" --size 5 --ships cruiser=1 --save game.txt --names " + ZOE;
        try (Piped game =
                Launch.in(folder).variable("LC_ALL", "C").inScript(script).piped()) {
            assertThat(game.finish()).isEqualTo(2);
            assertThat(game.err()).contains("Zo", "locale C");
            assertThat(folder.resolve("game.txt")).doesNotExist();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPathThatTheCLocaleCannotSpellIsExplained() throws Exception {
        try (Piped game = Launch.in(folder)
                .variable("LC_ALL", "C")
                .inScript("\"$@\" --save " + ZOE)
                .piped()) {
            assertThat(game.finish()).isEqualTo(2);
            assertThat(game.err()).contains("Zo", "locale C");
        }
    }

    @Test
    void theManualsExamplePlaysUnderAFrenchLocale() throws Exception {
        String example = Files.readAllLines(Path.of("docs", "interface.md")).stream()
                .filter(line -> line.startsWith("printf"))
                .findFirst()
                .orElseThrow()
                .replace("java -jar battleship.jar", "\"$@\"");
        try (Piped game = Launch.in(folder)
                .variable("LC_ALL", "fr_FR.UTF-8")
                .inScript(example)
                .piped()) {
            assertThat(game.finish()).isZero();
            assertThat(folder.resolve("data/battleship")).isDirectoryContaining(file -> holds(file, "fire 1 b2"));
        }
    }

    private static boolean holds(Path file, String text) {
        try {
            return Files.readString(file).contains(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void helpNamesTheJarAsItWasStarted() throws Exception {
        try (Piped game = Launch.in(folder, "--help").copied().piped()) {
            assertThat(game.finish()).isZero();
            assertThat(game.out()).contains("java -jar '" + folder.resolve("copy of the game.jar") + "' resume");
        }
    }
}

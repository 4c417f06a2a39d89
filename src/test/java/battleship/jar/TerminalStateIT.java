package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell gets its terminal back as it left it, and the game reads the terminal as it is. */
@DisabledOnOs(OS.WINDOWS)
class TerminalStateIT {
    private static final String WELCOME = "(y/n)";
    private static final String WHERE_IS_THE_CURSOR = "\033[6n";

    /** The inner shell becomes the game, so that a test can signal the game alone. */
    private static final String BETWEEN_TWO_READINGS = """
            stty 9600 erase ^H; stty -a > before
            sh -c 'echo $$ > pid; exec "$@"' sh "$@"
            stty -a > after""";

    @TempDir
    Path folder;

    private Pty between(String arguments) throws IOException {
        return Launch.in(folder, arguments).inScript(BETWEEN_TWO_READINGS).inTerminal(80, 24);
    }

    private void assertSettingsUnchanged(Pty game) throws Exception {
        assertThat(game.exitStatus()).isZero();
        assertThat(folder.resolve("after"))
                .hasSameTextualContentAs(folder.resolve("before"))
                .content()
                .contains("9600");
    }

    @ParameterizedTest
    @ValueSource(strings = {"games", "--help"})
    void aCommandLeavesTheSettingsAlone(String command) throws Exception {
        try (Pty game = between(command)) {
            assertSettingsUnchanged(game);
        }
    }

    @ParameterizedTest
    @CsvSource({"--no-save, d", "--no-save, c", "--no-save, TERM", "--plain, d", "--plain, c", "--plain, TERM"})
    void aGameGivesTheSettingsBackHoweverItEnds(String option, String way) throws Exception {
        try (Pty game = between(option)) {
            game.await(WELCOME);
            if (way.length() == 1) {
                game.send(Pty.control(way.charAt(0)));
            } else {
                ProcessHandle.of(Long.parseLong(
                                Files.readString(folder.resolve("pid")).strip()))
                        .orElseThrow()
                        .destroy();
            }
            assertSettingsUnchanged(game);
        }
    }

    /** The timeout command ends a program in this way. */
    @Test
    void aContinueSignalDoesNotKeepTheSettingsFromBeingGivenBack() throws Exception {
        try (Pty game = between("--plain")) {
            game.await(WELCOME);
            new ProcessBuilder("/bin/sh", "-c", "kill -CONT $(cat pid); kill -TERM $(cat pid)")
                    .directory(folder.toFile())
                    .start()
                    .waitFor();
            assertSettingsUnchanged(game);
        }
    }

    /** A JVM whose thread is still reading lingers for 300 ms. Here it lingers until the line has been typed. */
    @ParameterizedTest
    @ValueSource(strings = {"--no-save", "--plain"})
    void aCommandTypedJustAfterTheEndGoesToTheShell(String option) throws Exception {
        Launch launch = Launch.in(folder, option)
                .jvmOption(SlowExit.optionFor(folder))
                .inScript("\"$@\"; read line; echo \"shell got $line\"");
        try (Pty game = launch.inTerminal(80, 24)) {
            game.await(WELCOME).answer("quit").await(SlowExit.WAITING);
            game.send("ls\n").awaitRaw("ls\r\n");
            SlowExit.letGo(folder);
            assertThat(game.await("shell got ls").exitStatus()).isZero();
        }
    }

    /** A game that is sent to the background stops again as soon as it takes the terminal. */
    @ParameterizedTest
    @CsvSource({"--no-save, :", "--plain, :", "--no-save, bg", "--plain, bg"})
    void aStoppedGameEndsWhenItsJobIsKilled(String option, String meanwhile) throws Exception {
        String script = """
                set -m; "$@"; jobs -p > job; job=$(cat job); %s
                until jobs > state; grep -q -E 'Stopped|Suspended' state; do sleep 0.1; done
                kill -TERM -$job; kill -CONT -$job
                while kill -0 $job 2> /dev/null; do sleep 0.1; done; echo ended""".formatted(meanwhile);
        try (Pty game = Launch.in(folder, option).inScript(script).inTerminal(80, 24)) {
            game.await(WELCOME).send(Pty.control('z')).await("ended");
            assertThat(game.screen()).doesNotContain("Exception");
        }
    }

    @ParameterizedTest
    @CsvSource({"2, true", "3, false"})
    void symbolsThatAreDrawnWideGiveWayToAsciiAndNoKeyIsLost(int column, boolean symbols) throws Exception {
        Launch launch = Launch.in(folder, "--plain", "--lang", "fr", "--size", "10", "--ships", "classic");
        try (Pty game = launch.variable("TERM", "screen").inTerminal(80, 24)) {
            game.awaitRaw(WHERE_IS_THE_CURSOR)
                    .send("o\033[1;" + column + "R\rauto\r")
                    .await("Bravo");
            assertThat(game.screen().chars().anyMatch(character -> character > 127))
                    .isEqualTo(symbols);
        }
    }

    @Test
    void aTerminalThatDoesNotAnswerStillPlays() throws Exception {
        try (Pty game = Launch.in(folder).variable("TERM", "screen").inTerminal(80, 24)) {
            assertThat(game.await(WELCOME).answer("quit").exitStatus()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-UTF-16LE-BOM"})
    void aScriptSavedByPowerShellPlays(Charset charset) throws Exception {
        Files.writeString(folder.resolve("script"), "y\r\n\r\n\r\nauto\r\n", charset);
        try (Piped game = Launch.in(folder).inScript("\"$@\" < script").piped()) {
            assertThat(game.finish()).isZero();
            assertThat(game.out()).contains("Bravo");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "windows-1252"})
    void aLineInAnotherEncodingIsRefusedWithItsCause(Charset charset) throws Exception {
        Files.writeString(folder.resolve("script"), "Zoé\r\n", charset);
        try (Piped game = Launch.in(folder).inScript("\"$@\" < script").piped()) {
            game.finish();
            assertThat(game.out()).contains("That line is not readable text, and was ignored. Send it as UTF-8.");
        }
    }
}

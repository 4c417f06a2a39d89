package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However line mode is left, no fleet stays on the screen. */
@DisabledOnOs(OS.WINDOWS)
class LineSignalsIT {
    private static final String SHIP = "■";
    private static final String LEAVE_ALTERNATE_SCREEN = "\033[?1049l";
    private static final String PASTE_MODE_OFF = "\033[?2004l";

    @TempDir
    Path folder;

    private Launch launch() {
        return Launch.in(folder, "--plain", "--size", "10", "--ships", "classic");
    }

    private static void showFleet(Pty game) throws Exception {
        game.await("(y/n)").answer("y").await("ship 1 of 5:").answer("auto").await("Press Enter to go on.");
        assertThat(game.screen()).contains(SHIP);
    }

    @ParameterizedTest
    @CsvSource({"c, 130", "d, 0"})
    void aControlKeyEndsTheGame(char letter, int status) throws Exception {
        try (Pty game = launch().inTerminal(80, 24)) {
            showFleet(game);
            assertThat(game.send(Pty.control(letter)).exitStatus()).isEqualTo(status);
            assertThat(game.screen()).contains("Hello").doesNotContain(SHIP, "Exception");
        }
    }

    @ParameterizedTest
    @CsvSource({"TERM, 143", "HUP, 129"})
    void aSignalEndsTheGame(String signal, int status) throws Exception {
        try (Pty game = launch().inTerminal(80, 24)) {
            showFleet(game);
            assertThat(game.signal(signal).exitStatus()).isEqualTo(status);
            assertThat(game.rawSinceInput()).contains(PASTE_MODE_OFF);
            assertThat(game.screen()).contains("Hello").doesNotContain(SHIP, "Exception");
        }
    }

    @Test
    void anInterruptBetweenTwoPromptsStillGivesTheTerminalBack() throws Exception {
        try (Pty game = launch().inTerminal(80, 24)) {
            showFleet(game);
            // The game now waits a moment for stray keys, with no prompt open.
            game.answer("").awaitRaw(LEAVE_ALTERNATE_SCREEN);
            assertThat(game.signal("INT").exitStatus()).isEqualTo(130);
            assertThat(game.rawSinceInput()).contains(PASTE_MODE_OFF);
        }
    }

    @Test
    void controlZHidesTheFleetUntilTheGameIsContinued() throws Exception {
        try (Pty game = launch().underShell().inTerminal(80, 24)) {
            showFleet(game);
            game.send(Pty.control('z')).await("stopped");
            assertThat(game.screen()).doesNotContain(SHIP);
            game.answer("").await(SHIP).await("Press Enter to go on.");
            assertThat(game.answer("quit").exitStatus()).isZero();
        }
    }

    private static Pty playReplay(Pty game) throws Exception {
        showFleet(game);
        game.answer("")
                .await("take the keyboard")
                .answer("")
                .await("ship 1 of 5:")
                .answer("auto")
                .await("Press Enter to go on.")
                .answer("")
                .await("your shot:");
        for (String cell : List.of("a1", "a1", "b1", "b1", "c1", "c1")) {
            game.answer(cell).await("fires at " + cell);
        }
        return game.answer("resign")
                .await("really")
                .answer("y")
                .await("Play again?")
                .answer("replay")
                .await("Move 1 of 6")
                .answer("play")
                .await("to pause");
    }

    @Test
    void controlDLeavesAReplayThatPlays() throws Exception {
        try (Pty game = launch().inTerminal(80, 24)) {
            assertThat(playReplay(game).send(Pty.control('d')).exitStatus()).isZero();
        }
    }

    @Test
    void aReplayPlaysOnAfterControlZ() throws Exception {
        try (Pty game = launch().underShell().inTerminal(80, 24)) {
            playReplay(game).send(Pty.control('z')).await("stopped");
            assertThat(game.answer("")
                            .await("Move 4 of 6")
                            .send(Pty.control('d'))
                            .exitStatus())
                    .isZero();
        }
    }
}

package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.GamesFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the jar keeps from one launch to the next, and that scripts meet none of it. */
@DisabledOnOs(OS.WINDOWS)
class RememberingIT {
    private static final String CHOICES = "language = fr\nnames = Ann, Bob\n";

    @TempDir
    Path folder;

    private Path settings;
    private GamesFolder games;

    @BeforeEach
    void leaveChoicesAndGames() throws IOException {
        settings = Files.writeString(
                Files.createDirectories(folder.resolve("config/battleship")).resolve("settings.conf"), CHOICES);
        games = new GamesFolder(folder.resolve("data/battleship"))
                .won("Ann", "Bob")
                .unfinished("Ann", "Bob");
    }

    @Test
    void peopleAtATerminalFindTheirChoicesAndTheirHistory() throws Exception {
        try (Pty game = Launch.in(folder, "--plain").inTerminal(100, 50)) {
            game.await("Voulez-vous jouer").answer("reprendre").await("Ann,");
            game.answer("a1").answer("c3").answer("b1").await("Au total : Ann [2 - 0] Bob");
        }
    }

    @Test
    void aDamagedFileIsReportedOnResumingToo() throws Exception {
        Files.writeString(settings, "language = tlh\n");

        try (Pty game =
                Launch.in(folder, "resume", games.file(2).toString(), "--plain").inTerminal(200, 50)) {
            assertThat(game.await("your shot").screen()).containsOnlyOnce("line 1: “language” cannot be “tlh”");
        }
    }

    @Test
    void aDumbTerminalFindsTheChoicesToo() throws Exception {
        try (Pty game = Launch.in(folder).variable("TERM", "dumb").inTerminal(100, 50)) {
            assertThat(game.await("Voulez-vous jouer").raw()).contains("Ann, Bob");
        }
    }

    @Test
    void aRememberedComputerAllowsAnAid() throws Exception {
        Files.writeString(settings, "opponent = hard\n");
        try (Pty game = Launch.in(folder, "--plain", "--reveal").inTerminal(100, 50)) {
            assertThat(game.await("Do you want to play").screen()).contains("computer (hard)");
        }
    }

    @Test
    void progressIsDrawnOverOnATerminalButNotInALog() throws Exception {
        Launch bench = Launch.in(folder, "bench", "--vs", "easy", "--games", "20");
        try (Pty run = bench.inScript("\"$@\" 2>log; \"$@\"; echo over").inTerminal(100, 80)) {
            assertThat(run.await("over").screen()).containsOnlyOnce("/20");
        }
        assertThat(folder.resolve("log")).content().contains("10/20").doesNotContain("\r");
    }

    @Test
    void aPipeNeitherReadsNorWritesChoicesAndItsEndingIgnoresTheFolder() throws Exception {
        try (Piped game = Launch.in(folder).piped()) {
            game.answer("options", "rules", "2", "", "resume", "a1", "c3", "b1", "n")
                    .finish();

            assertThat(game.out())
                    .contains("Player 1, Player 2", "Score: Ann")
                    .doesNotContain("All time", "Personal best");
        }
        assertThat(settings).hasContent(CHOICES);
    }

    @Test
    void aSeedMakesAScriptOfATerminalToo() throws Exception {
        try (Pty game = Launch.in(folder, "--plain", "--seed", "1").inTerminal(100, 50)) {
            game.await("Do you want to play")
                    .answer("options")
                    .answer("rules")
                    .answer("2")
                    .answer("back");
            game.answer("resume").answer("a1").answer("c3").answer("b1").await("Play again?");

            assertThat(game.raw())
                    .contains("Player 1, Player 2", "Score: Ann")
                    .doesNotContain("All time", "Personal best");
        }
        assertThat(settings).hasContent(CHOICES);
    }
}

package battleship.cli;

import static battleship.cli.Program.DUEL;
import static battleship.cli.Program.PLACED;
import static battleship.cli.Program.WON;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.cli.Program.Run;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedGamesTest {
    @TempDir
    Path folder;

    private Program program;

    @BeforeEach
    void install() {
        program = new Program(folder);
    }

    private void playOneWholeGameAndHalfAnother() {
        program.run(DUEL + " --names Red,Blue", WON);
        program.run(DUEL + " --names Green,Gold", PLACED + "a1;");
    }

    @Test
    void gamesListsGamesAndTotals() {
        playOneWholeGameAndHalfAnother();
        Run run = program.run("games");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsPattern("1 +2026-06-1. ..:01 +Red - Blue +3x3.* Red won in 2 shots")
                .containsPattern("2 +2026-06-1. ..:02 +Green - Gold .* unfinished, 1 shot")
                .containsPattern("Red +1 +1 +100% +2 shots")
                .containsPattern("Blue +1 +0 +0%");
    }

    @Test
    void gamesReportsABadFileAndListsTheRest() throws IOException {
        playOneWholeGameAndHalfAnother();
        Files.writeString(folder.resolve("battleship/shopping.txt"), "milk\n");
        assertThat(program.run("games").out()).contains("shopping.txt", "not a game record", "Red - Blue");
    }

    @Test
    void gamesShowsProgressOnlyWhenItIsLong() {
        playOneWholeGameAndHalfAnother();
        Run quick = program.errorsOnTerminal().run("games");
        Run slow = program.slow().run("games");
        assertThat(quick.err()).isEmpty();
        assertThat(slow.err()).contains("1/2");
        assertThat(slow.out()).isEqualTo(quick.out());
    }

    @Test
    void gamesWritesNoProgressToALog() {
        playOneWholeGameAndHalfAnother();

        assertThat(program.slow().run("games").err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"replay, en, 1 MB", "bench --vs easy --fleets, en, 2 MB", "bench --vs easy --fleets, fr, 2 Mo"})
    void aFileThatIsTooLargeIsToldItsOwnLimit(String command, String language, String limit) throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(folder.resolve("large").toFile(), "rw")) {
            file.setLength(2_000_001);
        }

        assertThat(program.run(command + " ~/large --lang " + language).err()).contains(" " + limit + ".");
    }

    @Test
    void gamesSaysWhenThereAreNone() {
        assertThat(program.run("games").out()).contains("No saved game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"resume", "resume 2", "--plain resume --ascii"})
    void resumeGoesOnAtTheRightTurnAndKeepsWriting(String commandLine) {
        playOneWholeGameAndHalfAnother();
        Run run = program.run(commandLine, "c3;b1;n;");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsSubsequence("Gold, your shot", "Green wins")
                .doesNotContain("want to play");
        assertThat(program.run("games").out()).contains("Green won").doesNotContain("unfinished");
    }

    @Test
    void theWelcomeOffersAnUnfinishedGame() {
        playOneWholeGameAndHalfAnother();
        assertThat(program.run("", "resume;").out()).containsSubsequence("Green against Gold", "Gold, your shot");
    }

    @Test
    void resumeWritesToTheFileThatItRead() {
        program.run(DUEL + " --save ~/game.txt", PLACED);
        program.run("resume ~/game.txt", "c2;");
        program.run("resume ~/game.txt --no-save", "c3;");
        assertThat(folder.resolve("game.txt"))
                .content()
                .contains("fire 1 c2 miss")
                .doesNotContain("fire 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay", "replay 1"})
    void replayPrintsTheWholeAnnotatedGame(String commandLine) {
        program.run(DUEL, WON);
        Run run = program.run(commandLine);
        assertThat(run.status()).isZero();
        assertThat(run.out()).containsSubsequence("Move 1 of 3", "Chance", "Move 2 of 3", "Move 3 of 3", "Skill");
    }

    @Test
    void replayHidesAnUnfinishedGamesFleets() {
        program.run(DUEL + " --save ~/game.txt", PLACED + "c3;c3;");
        assertThat(program.run("replay ~/game.txt --ascii").out())
                .contains("Move 2 of 2", "stay hidden")
                .doesNotContain("S-S", "/S");
    }

    @ParameterizedTest
    @ValueSource(strings = {"resume", "replay", "resume 1", "replay 0", "resume ~/missing.txt", "replay ~"})
    void whatIsNotThereGivesStatus1(String commandLine) {
        Run run = program.run(commandLine);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .hasLineCount(1)
                .isNotEqualTo(program.run(commandLine + " --lang pl").err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"resume", "replay"})
    void aDamagedRecordIsRefusedByItsLineAndLeftAlone(String verb) throws IOException {
        program.run(DUEL + " --save ~/game.txt", PLACED + "a1;");
        Path file = folder.resolve("game.txt");
        String damaged = Files.readString(file).replace("a1 hit", "a1 miss");
        Files.writeString(file, damaged);
        Run run = program.run(verb + " ~/game.txt", "c3;");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("game.txt, line " + damaged.lines().count() + ":");
        assertThat(file).hasContent(damaged);
    }

    @Test
    void aRematchIsSavedBesideTheNamedFile() {
        Run run = program.run(DUEL + " --save ~/game.txt", WON + "y;auto;");
        assertThat(folder.resolve("game.txt")).content().contains("b1 sunk");
        assertThat(folder.resolve("game-2.txt")).content().doesNotContain("fire");
        assertThat(run.out()).contains("game-2.txt");
    }

    @Test
    void noSaveWritesNothing() {
        assertThat(program.run(DUEL + " --no-save", WON).out()).contains("Player 1 wins");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void withoutAHomeTheGameWarnsOnceAndGoesOn() {
        Run run = program.variable("XDG_DATA_HOME", "").run(DUEL, WON);
        assertThat(run.status()).isZero();
        assertThat(run.prose()).containsOnlyOnce("not being saved").contains("Player 1 wins");
    }
}

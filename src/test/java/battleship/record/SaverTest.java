package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import battleship.record.format.RecordWriter;
import battleship.record.store.Saver;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaverTest {
    @TempDir
    Path folder;

    @Test
    void aGameKeepsOneFileNamedByItsDate() throws IOException {
        Path games = folder.resolve("data/games");
        Saver saver = Saver.inFolder(games);

        assertThat(games).doesNotExist();

        Path file = saver.save(Records.duel());

        assertThat(saver.save(Records.duel("a1"))).isEqualTo(file);

        assertThat(Records.namesIn(games)).containsExactly("2026-12-25-060503.txt");
        assertHolds(file, Records.duel("a1"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerMayLook() throws IOException {
        Path file = Saver.inFolder(folder.resolve("games")).save(Records.duel());

        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(file.getParent()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @ParameterizedTest
    @CsvSource({"game.txt, game-2.txt, game-3.txt", "game, game-2, game-3", ".game, .game-2, .game-3"})
    void aNewGameNeverOverwritesAFile(String name, String second, String third) throws IOException {
        Path existing = Files.writeString(folder.resolve(name), "precious");
        Saver saver = Saver.toFile(existing);

        assertThat(saver.save(Records.wonDuel())).hasFileName(second);
        saver.startGame();

        assertThat(saver.save(Records.duel())).hasFileName(third);

        assertThat(existing).hasContent("precious");
        assertHolds(folder.resolve(second), Records.wonDuel());
    }

    @Test
    void aResumedGameGoesOnInItsFileAndTheRematchGoesHome() throws IOException {
        Path file = folder.resolve("mailed.txt");
        Files.writeString(file, RecordWriter.write(Records.duel()), StandardCharsets.UTF_16);
        Path games = folder.resolve("games");
        Saver saver = Saver.inFolder(games);

        saver.adopt(file);
        assertThat(saver.save(Records.wonDuel())).isEqualTo(file);
        assertThat(games).doesNotExist();
        saver.startGame();

        assertThat(saver.save(Records.duel())).hasParentRaw(games);
        assertHolds(file, Records.wonDuel());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), Path.of("real.txt"));
        Saver.toFile(link).save(Records.duel());
        Saver resumed = Saver.toFile(link);
        resumed.adopt(link);

        assertThat(resumed.save(Records.duel("a1"))).isEqualTo(link);
        assertThat(link).isSymbolicLink();
        assertHolds(folder.resolve("real.txt"), Records.duel("a1"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void whatIsNotARegularFileIsLeftAlone() throws Exception {
        Path pipe = Pipes.create(folder.resolve("pipe"));
        Path subfolder = Files.createDirectory(folder.resolve("folder"));

        assertThatIOException().isThrownBy(() -> Saver.toFile(pipe).save(Records.duel()));
        assertThatIOException().isThrownBy(() -> Saver.toFile(subfolder).save(Records.duel()));

        assertThat(Files.isRegularFile(pipe)).isFalse();
        assertThat(Records.namesIn(folder)).containsExactlyInAnyOrder("pipe", "folder");
    }

    @Test
    void aSaveMaySucceedAfterOneFailed() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("data"));
        Saver saver = Saver.inFolder(obstacle.resolve("games"));
        assertThatIOException().isThrownBy(() -> saver.save(Records.duel()));

        Files.delete(obstacle);

        assertHolds(saver.save(Records.duel("a1")), Records.duel("a1"));
    }

    @Test
    void aFailedWriteLeavesThePreviousRecordAndNoLitter() throws IOException {
        Saver saver = Saver.inFolder(folder);
        Path file = saver.save(Records.duel());

        // An interrupt fails the write once the draft exists, as a full disk would.
        Thread.currentThread().interrupt();
        try {
            assertThatIOException().isThrownBy(() -> saver.save(Records.duel("a1")));
        } finally {
            Thread.interrupted();
        }

        assertHolds(file, Records.duel());
        assertThat(Records.namesIn(folder)).hasSize(1);
        assertThat(saver.save(Records.duel("a1"))).isEqualTo(file);
    }

    @Test
    void aFailedRenameLeavesNoLitter() {
        Saver saver = Saver.toFile(folder.resolve("too long".repeat(50)));

        assertThatIOException().isThrownBy(() -> saver.save(Records.duel()));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderDeletedInMidGameComesBack() throws IOException {
        Saver saver = Saver.inFolder(folder.resolve("games"));
        Path file = saver.save(Records.duel());
        Files.delete(file);
        Files.delete(file.getParent());

        assertThat(saver.save(Records.duel("a1"))).isEqualTo(file);
    }

    private static void assertHolds(Path file, GameRecord record) {
        assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent(RecordWriter.write(record));
    }
}

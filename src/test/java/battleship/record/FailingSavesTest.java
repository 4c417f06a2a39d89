package battleship.record;

import static battleship.record.Saves.assertHolds;
import static battleship.record.Saves.saved;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.record.SaveNews.Cause;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Permissions do not stop the superuser, so an outage is a plain file that stands where the folder was. */
class FailingSavesTest {
    @TempDir
    Path home;

    private Path games;
    private Path file;
    private Autosave autosave;

    @BeforeEach
    void saveAGame() {
        games = home.resolve("games");
        autosave = Autosave.inFolder(games);
        file = saved(autosave, Records.duel());
    }

    @Test
    void eachOutageIsToldOnceAndSoIsItsEnd() throws IOException {
        for (String shot : List.of("a1", "a2")) {
            beginOutage();
            assertThat(autosave.save(Records.duel(shot))).contains(new SaveNews.Failed(file, Cause.NO_FOLDER));
            assertThat(autosave.save(Records.duel(shot, "c1"))).isEmpty();
            endOutage();
            assertThat(autosave.save(Records.duel(shot, "c2"))).contains(new SaveNews.Recovered(file));
            assertThat(autosave.save(Records.duel(shot, "c3"))).isEmpty();
        }
    }

    @Test
    void leavingTriesOnceMore() throws IOException {
        beginOutage();
        autosave.save(Records.duel("a1"));
        assertThat(autosave.saveOnLeaving(Records.duel("a1"))).isEmpty();
        endOutage();

        assertThat(autosave.saveOnLeaving(Records.duel("a1"))).contains(file);
        assertHolds(file, Records.duel("a1"));
    }

    @Test
    void aRemovedFolderOfGamesIsMadeAgainOnLeaving() throws IOException {
        Files.move(games, home.resolve("bin"));

        assertThat(autosave.saveOnLeaving(Records.duel())).contains(file);
        assertHolds(file, Records.duel());
    }

    @Test
    void theRemovedFolderOfANamedFileIsNotClaimedToHoldTheGame() throws IOException {
        Path named = games.resolve("named.txt");
        Autosave toNamed = Autosave.toFile(named);
        toNamed.save(Records.duel());
        Files.move(games, home.resolve("bin"));

        assertThat(toNamed.save(Records.duel())).contains(new SaveNews.Failed(named, Cause.NO_FOLDER));
        assertThat(toNamed.saveOnLeaving(Records.duel())).isEmpty();
    }

    @Test
    void aGameWithNoFileYetNamesTheFolder() throws IOException {
        beginOutage();
        autosave.startGame();

        assertThat(autosave.save(Records.duel())).contains(new SaveNews.Failed(games, Cause.NO_FOLDER));
    }

    @Test
    void withoutAHomeOnlyAResumedGameIsSaved() throws UnreadableFile {
        Autosave homeless = Autosave.inFolder(null);

        assertThat(homeless.save(Records.duel())).contains(new SaveNews.Failed(Path.of("HOME"), Cause.NO_FOLDER));
        homeless.resume(file);
        assertThat(homeless.saveOnLeaving(Records.duel("a1"))).contains(file);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void whatIsNotARegularFileIsLeftAlone() throws Exception {
        for (Path path : List.of(Pipes.create(home.resolve("pipe")), games)) {
            assertThat(Autosave.toFile(path).save(Records.duel()))
                    .contains(new SaveNews.Failed(path, Cause.NOT_A_FILE));
        }
        assertThat(Records.namesIn(home)).containsExactlyInAnyOrder("pipe", "games");
    }

    @Test
    void aFailedWriteLeavesThePreviousRecordAndNoLitter() throws IOException {
        // An interrupt fails the write halfway, as a full disk would.
        Thread.currentThread().interrupt();
        Optional<SaveNews> news = autosave.save(Records.duel("a1"));
        Thread.interrupted();

        assertThat(news).contains(new SaveNews.Failed(file, Cause.OTHER));
        assertHolds(file, Records.duel());
        saved(autosave, Records.duel("a1"));
        assertThat(Records.namesIn(games)).hasSize(1);
    }

    @Test
    void aFailedRenameLeavesNoLitter() throws IOException {
        Path tooLong = games.resolve("too long".repeat(50));

        assertThat(Autosave.toFile(tooLong).save(Records.duel())).containsInstanceOf(SaveNews.Failed.class);
        assertThat(Records.namesIn(games)).hasSize(1);
    }

    @Test
    void theCauseIsWhatTheSystemSaid() {
        assertThat(Cause.of(new AccessDeniedException("draft"))).isEqualTo(Cause.NO_PERMISSION);
        assertThat(Cause.of(new IOException("No space left on device")).reason())
                .isEqualTo("No space left on device");
        assertThat(Cause.of(new FileSystemException("draft", null, "Read-only file system"))
                        .reason())
                .isEqualTo("Read-only file system");
    }

    private void beginOutage() throws IOException {
        Files.move(games, home.resolve("away"));
        Files.createFile(games);
    }

    private void endOutage() throws IOException {
        Files.delete(games);
        Files.move(home.resolve("away"), games);
    }
}

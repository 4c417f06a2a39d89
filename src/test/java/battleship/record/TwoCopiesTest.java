package battleship.record;

import static battleship.record.Saves.saved;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.record.format.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several programs saving in one folder, and what a killed one leaves behind. */
class TwoCopiesTest {
    private static final List<String> SHOTS = List.of("a1", "a2", "a3", "b1", "b2", "b3");

    @TempDir
    Path folder;

    @Test
    void gamesBegunInTheSameSecondGetAFileEach() throws Exception {
        List<Autosave> copies = Stream.generate(() -> Autosave.inFolder(folder))
                .limit(SHOTS.size())
                .toList();

        assertEachKeepsItsOwnShot(copies);
    }

    @Test
    void copiesThatResumeOneFileLoseNoMove() throws Exception {
        Path file = saved(Autosave.inFolder(folder), Records.duel());
        List<Autosave> copies = Stream.generate(() -> Autosave.inFolder(folder))
                .limit(SHOTS.size())
                .toList();
        for (Autosave autosave : copies) {
            autosave.resume(file);
        }

        assertEachKeepsItsOwnShot(copies);
    }

    @Test
    void aRecordEditedInMidGameIsKeptAndTheGameMovesOnce() throws IOException {
        Autosave autosave = Autosave.toFile(folder.resolve("game.txt"));
        Path file = Files.writeString(saved(autosave, Records.duel()), "notes");

        assertThat(saved(autosave, Records.duel("a1"))).hasFileName("game-2.txt");
        assertThat(saved(autosave, Records.duel("a1", "a1"))).hasFileName("game-2.txt");
        assertThat(file).hasContent("notes");
    }

    @Test
    void whatAKilledCopyLeftIsNeverListedAndGoesWithTheNextSave() throws IOException {
        Autosave autosave = Autosave.inFolder(folder);
        Path file = saved(autosave, Records.duel());
        Files.createFile(folder.resolve(AtomicFile.LOCK));
        Files.writeString(folder.resolve(AtomicFile.DRAFT), "battlesh");
        assertThat(new GameLibrary(folder).list().unreadable()).isEmpty();

        assertThat(saved(autosave, Records.duel("a1"))).isEqualTo(file);
        assertThat(Records.namesIn(folder)).hasSize(1);
    }

    private void assertEachKeepsItsOwnShot(List<Autosave> copies) throws Exception {
        CyclicBarrier together = new CyclicBarrier(copies.size());
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Future<Path>> files = new ArrayList<>();
        for (int i = 0; i < copies.size(); i++) {
            Autosave autosave = copies.get(i);
            GameRecord record = Records.duel(SHOTS.get(i));
            files.add(threads.submit(() -> {
                together.await();
                return saved(autosave, record);
            }));
        }
        threads.shutdown();
        assertThat(threads.awaitTermination(1, TimeUnit.MINUTES)).isTrue();

        for (int i = 0; i < copies.size(); i++) {
            Records.assertSameRecord(RecordReader.read(files.get(i).get()), Records.duel(SHOTS.get(i)));
        }
        assertThat(Records.namesIn(folder)).hasSameSizeAs(copies);
    }
}

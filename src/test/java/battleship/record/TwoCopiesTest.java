package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.record.format.RecordReader;
import battleship.record.library.Library;
import battleship.record.store.Saver;
import battleship.record.store.TempFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several programs saving in one folder, and what a killed one leaves behind. */
class TwoCopiesTest {
    private static final List<String> SHOTS = List.of("a1", "a2", "a3", "b1", "b2", "b3");

    @TempDir
    Path folder;

    @Test
    void gamesBegunInTheSameSecondGetAFileEach() throws Exception {
        List<Saver> savers = Stream.generate(() -> Saver.inFolder(folder))
                .limit(SHOTS.size())
                .toList();

        assertEachKeepsItsOwnShot(savers);
    }

    @Test
    void copiesThatResumeOneFileLoseNoMove() throws Exception {
        Path file = Saver.inFolder(folder).save(Records.duel());
        List<Saver> savers = Stream.generate(() -> Saver.inFolder(folder))
                .limit(SHOTS.size())
                .toList();
        savers.forEach(saver -> saver.adopt(file));

        assertEachKeepsItsOwnShot(savers);
    }

    @Test
    void aRecordEditedInMidGameIsKeptAndTheGameMovesOnce() throws IOException {
        Saver saver = Saver.toFile(folder.resolve("game.txt"));
        Path file = Files.writeString(saver.save(Records.duel()), "notes");

        assertThat(saver.save(Records.duel("a1"))).hasFileName("game-2.txt");
        assertThat(saver.save(Records.duel("a1", "a1"))).hasFileName("game-2.txt");
        assertThat(file).hasContent("notes");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLockOfAKilledCopyIsTakenOver(boolean killedLongAgo) throws IOException {
        Saver saver = Saver.inFolder(folder);
        Path file = saver.save(Records.duel());
        TempFile.lockOn(file);
        if (killedLongAgo) {
            ageEveryFile();
        }

        assertThat(saver.save(Records.duel("a1"))).isEqualTo(file);
        assertThat(Records.namesIn(folder)).hasSize(1);
    }

    @Test
    void theDraftOfAKilledCopyIsNeverListedAndIsSweptOnceOld() throws IOException {
        Saver saver = Saver.toFile(folder.resolve("game.txt"));
        TempFile.draftFor(saver.save(Records.duel()), "battlesh".getBytes(StandardCharsets.UTF_8));
        Files.createFile(folder.resolve(".battleship-notes.tmp"));
        assertThat(Library.scan(folder).unreadable()).isEmpty();

        saver.close();
        assertThat(Records.namesIn(folder)).hasSize(3);

        ageEveryFile();
        saver.close();
        assertThat(Records.namesIn(folder)).containsExactlyInAnyOrder("game.txt", ".battleship-notes.tmp");
    }

    private void ageEveryFile() throws IOException {
        for (String name : Records.namesIn(folder)) {
            Files.setLastModifiedTime(folder.resolve(name), FileTime.from(Instant.EPOCH));
        }
    }

    private void assertEachKeepsItsOwnShot(List<Saver> savers) throws Exception {
        CyclicBarrier together = new CyclicBarrier(savers.size());
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Future<Path>> files = new ArrayList<>();
        for (int i = 0; i < savers.size(); i++) {
            Saver saver = savers.get(i);
            GameRecord record = Records.duel(SHOTS.get(i));
            files.add(threads.submit(() -> {
                together.await();
                return saver.save(record);
            }));
        }
        threads.shutdown();
        assertThat(threads.awaitTermination(1, TimeUnit.MINUTES)).isTrue();

        for (int i = 0; i < savers.size(); i++) {
            Records.assertSameRecord(RecordReader.read(files.get(i).get()), Records.duel(SHOTS.get(i)));
        }
        assertThat(Records.namesIn(folder)).hasSameSizeAs(savers);
    }
}

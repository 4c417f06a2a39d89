package battleship.plain;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Boards;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.record.Autosave;
import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Takes a save folder away and gives it back at random, and checks that all that is said about saving is true. */
final class SaveOutages {

    private final Path games;
    private final Path away;
    private boolean out;
    private boolean warned;
    private int recoveries;

    SaveOutages(Path parent) throws IOException {
        this.games = Files.createDirectory(parent.resolve("games"));
        this.away = parent.resolve("away");
    }

    Autosave startProgram() {
        warned = false;
        return Autosave.inFolder(games);
    }

    int recoveries() {
        return recoveries;
    }

    void maybeSwitch(RandomGenerator random) {
        if (random.nextInt(out ? 10 : 30) == 0) {
            setOut(!out);
        }
    }

    private void setOut(boolean wanted) {
        try {
            if (wanted && !out) {
                Files.createFile(Files.move(games, away).resolveSibling("games"));
            } else if (out && !wanted) {
                Files.delete(games);
                Files.move(away, games);
            }
            out = wanted;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void check(Scene scene, Scene before) {
        for (Notice notice : scene.notices()) {
            if (notice instanceof Message failure && failure.key().equals("saveFailed")) {
                assertThat(out).as("a warning has its outage").isTrue();
                warned = true;
            } else if (notice instanceof Message again && again.key().equals("savingAgain")) {
                assertThat(warned).as("a recovery follows a warning").isTrue();
                read((Path) again.arguments().get(0));
                warned = false;
                recoveries++;
            } else if (notice instanceof Notice.SavedForLater saved) {
                GameRecord record = read(saved.file());
                if (before.view() instanceof View.Battle battle) {
                    assertThat(holds(record, battle.boards()))
                            .as("the file named holds the last shot")
                            .isTrue();
                }
            }
        }
        if (!scene.notices(Notice.Fired.class).isEmpty()) {
            assertThat(warned)
                    .as("a warning stands exactly while shots are not saved")
                    .isEqualTo(out);
            Boards boards = ((View.WithBoards) scene.view()).boards();
            assertThat(out || files().stream().anyMatch(file -> holds(read(file), boards)))
                    .as("the shot is on disk")
                    .isTrue();
        }
        if (scene.question() == Question.CONFIRM_QUIT && before.question() != Question.CONFIRM_QUIT) {
            assertThat(out).as("a game is called unsaved only if it is").isTrue();
        }
    }

    /** Reading a record replays it, and so refuses any illegal move. Returns how many there were. */
    int readAndRemoveRecords() throws IOException {
        setOut(false);
        List<Path> files = files();
        for (Path file : files) {
            read(file);
            Files.delete(file);
        }
        return files.size();
    }

    private static boolean holds(GameRecord record, Boards boards) {
        return record.game().volleyCount() == boards.log().size()
                && record.game().latestVolleys(boards.log().size()).equals(boards.log());
    }

    private List<Path> files() {
        try (Stream<Path> files = Files.list(games)) {
            return files.filter(file -> file.toString().endsWith(".txt")).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static GameRecord read(Path file) {
        try {
            return RecordReader.read(file);
        } catch (UnreadableFile e) {
            throw new AssertionError(e);
        }
    }
}

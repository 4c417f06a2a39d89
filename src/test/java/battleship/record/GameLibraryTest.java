package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Aid;
import battleship.game.BestOf;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Match;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.format.RecordWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameLibraryTest {
    private static final Player RED = Player.human("Red");
    private static final Player BLUE = Player.human("Blue");
    private static final Player HARD = Player.computer(Level.HARD);
    private static final Game WIN_IN_TWO = Records.wonDuel().game();
    private static final Game WIN_IN_THREE =
            Records.duel("a1", "c3", "a2", "c2", "b1").game();
    private static final Game LOSS_IN_TWO = Records.duel("c3", "a1", "a1", "b1").game();

    @TempDir
    Path folder;

    private GameLibrary history;
    private int gamesPlayed;

    @BeforeEach
    void openTheFolder() {
        history = new GameLibrary(folder);
    }

    @Test
    void progressCountsEveryFileButTheSettings() throws IOException {
        save(played(WIN_IN_TWO, RED, BLUE));
        Files.writeString(folder.resolve("notes.txt"), "Not a record");
        new SettingsFile(folder.resolve(SettingsFile.NAME)).change(Map.of("bell", "on"));
        List<String> steps = new ArrayList<>();

        history.list((done, total) -> steps.add(done + "/" + total));

        assertThat(steps).containsExactly("1/2", "2/2");
    }

    @Test
    void aLaterLookReadsOnlyWhatChanged() throws IOException {
        save(played(WIN_IN_TWO, RED, BLUE));
        Path edited = save(played(WIN_IN_TWO, RED, BLUE));
        Path removed = save(played(WIN_IN_TWO, RED, BLUE));
        List<SavedGame> before = games();

        Files.writeString(edited, Files.readString(edited).replace("Red", "Ann"));
        Files.setLastModifiedTime(edited, FileTime.from(Instant.EPOCH));
        Files.delete(removed);
        save(played(WIN_IN_TWO, BLUE, RED));

        assertThat(games()).extracting(game -> game.players().one().name()).containsExactly("Red", "Ann", "Blue");
        assertThat(games().get(0)).isSameAs(before.get(0));
    }

    @Test
    void aLookDuringTheBackgroundReadingSeesEveryGame() throws IOException {
        for (int game = 0; game < 50; game++) {
            save(played(WIN_IN_TWO, RED, BLUE));
        }

        history.readInBackground();

        assertThat(games()).hasSize(50).isEqualTo(new GameLibrary(folder).list().games());
    }

    @Test
    void aDeletedGameTakesItsDiscardMarkAlong() {
        Autosave autosave = Autosave.inFolder(folder);
        Path file = autosave.saveOnLeaving(Records.duel()).orElseThrow();
        autosave.discard();

        assertThat(history.delete(games().get(0).file())).isTrue();

        assertThat(folder).isEmptyDirectory();
        assertThat(games()).isEmpty();
        assertThat(history.delete(file)).as("gone already").isTrue();
    }

    @Test
    void onlyAFileOfTheFolderIsDeleted() throws IOException {
        Path archive = Files.createDirectory(folder.resolve("archive"));
        assertThat(history.delete(archive)).isFalse();
        Path archived = Files.createFile(archive.resolve("game.txt"));

        assertThat(history.delete(archived)).isFalse();
        assertThat(archived).exists();
    }

    @Test
    void theAllTimeScoreCountsTheGameOnceSavedOrNotAndFollowsItsSides() throws IOException {
        save(played(WIN_IN_TWO, RED, BLUE));
        save(played(LOSS_IN_TWO, BLUE, RED));
        save(played(WIN_IN_TWO, RED, HARD));
        GameRecord latest = played(WIN_IN_TWO, BLUE, RED);

        assertThat(after(latest).wins()).isEqualTo(new Pair<>(1, 2));
        save(latest);
        assertThat(after(latest).wins()).isEqualTo(new Pair<>(1, 2));
    }

    @Test
    void aRecordWithoutADateIsRecognisedToo() throws IOException {
        GameRecord undated =
                new GameRecord(WIN_IN_TWO, new Pair<>(RED, BLUE), new Seed(1), Set.of(), null, new Pair<>(0, 0));
        save(undated);

        assertThat(after(undated).wins()).isEqualTo(new Pair<>(1, 0));
    }

    @Test
    void theComputerIsItsLevel() throws IOException {
        save(played(WIN_IN_TWO, RED, new Player.Computer(Level.HARD, "Nemo")));
        save(played(WIN_IN_TWO, RED, Player.computer(Level.EASY)));

        assertThat(after(played(LOSS_IN_TWO, RED, HARD))).isEqualTo(new AllTime(new Pair<>(1, 1), Optional.empty()));
    }

    @Test
    void aPersonalBestBeatsTheWinnersOwnWinsOnEitherSide() throws IOException {
        save(played(WIN_IN_THREE, RED, HARD));
        save(played(LOSS_IN_TWO, RED, BLUE));

        assertThat(after(played(LOSS_IN_TWO, BLUE, RED)).personalBest())
                .contains(new AllTime.PersonalBest(2, OptionalInt.of(3)));
        assertThat(after(played(WIN_IN_THREE, RED, BLUE)).personalBest())
                .as("a tie")
                .isEmpty();
    }

    @Test
    void otherRulesAidsAndResignationsSetNoBest() throws IOException {
        GameRecord resigned = played(Records.duel("a1").game().play(new Move.Resign(Side.TWO)), RED, BLUE);
        GameRecord aided = played(WIN_IN_TWO, RED, HARD, Aid.REVEAL);
        save(resigned);
        save(aided);
        Path largerOcean = save(played(WIN_IN_TWO, RED, BLUE));
        Files.writeString(largerOcean, Files.readString(largerOcean).replace("3x3", "4x4"));

        assertThat(after(played(WIN_IN_THREE, RED, BLUE)).personalBest())
                .contains(new AllTime.PersonalBest(3, OptionalInt.empty()));
        assertThat(after(resigned).personalBest()).isEmpty();
        assertThat(history.allTimeAfter(aided)).isEmpty();
    }

    @Test
    void tooManyGamesToCountGiveNoAllTimeScore() throws IOException {
        for (int file = 0; file <= GameLibrary.MAX_FILES; file++) {
            Files.createFile(folder.resolve(file + ".txt"));
        }

        assertThat(history.list().isTooLong()).isTrue();
        assertThat(history.allTimeAfter(played(WIN_IN_TWO, RED, BLUE))).isEmpty();
    }

    @Test
    void anUnfinishedMatchIsFoundBehindDecidedOnesWhateverTheirTimes() throws IOException {
        GameRecord game = played(WIN_IN_TWO, RED, BLUE);
        Path unfinished = save(game.with(Match.start("open", BestOf.THREE, Starter.ONE)));
        Files.setLastModifiedTime(unfinished, FileTime.from(Instant.EPOCH));
        for (int match = 0; match < 10; match++) {
            GameRecord first = game.with(Match.start("decided-" + match, BestOf.THREE, Starter.ONE));
            Path second = save(game.with(first.matchAfter()));
            Files.setLastModifiedTime(second, FileTime.fromMillis(match % 2 == 0 ? 1000 : 3000));
            Files.setLastModifiedTime(save(first), FileTime.fromMillis(2000));
        }

        assertThat(history.latestUnfinished()).map(SavedGame::file).contains(unfinished);
    }

    @Test
    void withoutAFolderTheGameStandsAlone() {
        history = new GameLibrary(null);

        assertThat(games()).isEmpty();
        assertThat(after(played(LOSS_IN_TWO, RED, BLUE)).wins()).isEqualTo(new Pair<>(0, 1));
    }

    private List<SavedGame> games() {
        return history.list().games();
    }

    private AllTime after(GameRecord record) {
        return history.allTimeAfter(record).orElseThrow();
    }

    /** Each game begins a minute after the one before. */
    private GameRecord played(Game game, Player one, Player two, Aid... aids) {
        Instant date = Records.CHRISTMAS.plusSeconds(60L * gamesPlayed++);
        return new GameRecord(game, new Pair<>(one, two), new Seed(1), Set.of(aids), date, new Pair<>(0, 0));
    }

    private Path save(GameRecord record) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "game", ".txt"), RecordWriter.write(record));
    }
}

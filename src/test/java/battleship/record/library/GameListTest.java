package battleship.record.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.record.GameRecord;
import battleship.record.Records;
import battleship.record.format.RecordWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameListTest {
    private static final String UNFINISHED = RecordWriter.write(Records.duel("a1"));
    private static final String FINISHED = RecordWriter.write(Records.wonDuel());

    @TempDir
    Path folder;

    private Instant clock = Instant.parse("2027-01-01T00:00:00Z");

    @Test
    void aMissingOrEmptyFolderHasNoGame() {
        for (Path nothing : List.of(folder, folder.resolve("missing"))) {
            assertThat(new RecordFolder(nothing).list()).isEqualTo(new GameList(List.of(), List.of()));
            assertThat(LatestGames.latest(nothing)).isEmpty();
            assertThat(LatestGames.latestUnfinished(nothing)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aGameIsSummarised(String lineEnd) throws IOException {
        Path file = write("game.txt", FINISHED.replace("\n", lineEnd));
        GameRecord won = Records.wonDuel();

        assertThat(new RecordFolder(folder).list().games())
                .containsExactly(new SavedGame(
                        file,
                        Records.CHRISTMAS,
                        won.seed(),
                        won.game().rules(),
                        won.players(),
                        Set.of(),
                        false,
                        Optional.of(Side.ONE),
                        false,
                        new Pair<>(2, 1),
                        new Pair<>(2, 0),
                        new Pair<>(0, 0),
                        new Pair<>(2, 0),
                        Match.NONE));
    }

    @Test
    void aGameMayBeInPlacementOrResigned() throws IOException {
        write("1.txt", UNFINISHED.substring(0, UNFINISHED.indexOf("place 2")));
        write("2.txt", UNFINISHED + "resign 1\n");

        assertThat(new RecordFolder(folder).list().games())
                .extracting(SavedGame::placing, SavedGame::resigned, SavedGame::winner)
                .containsExactly(tuple(true, false, Optional.empty()), tuple(false, true, Optional.of(Side.TWO)));
    }

    @Test
    void gamesAreListedByDateThenByNumberedName() throws IOException {
        Path undated = write("a.txt", FINISHED.replace("date ", "# "));
        Path tenth = write("game-10.txt", FINISHED);
        Path second = write("game-2.txt", FINISHED);
        Path first = write("game.txt", FINISHED);
        Path oldest = write("z.txt", FINISHED.replace("2026", "2020"));

        assertThat(new RecordFolder(folder).list().games())
                .extracting(SavedGame::file)
                .containsExactly(oldest, first, second, tenth, undated);
    }

    @Test
    void anUnreadableFileIsReportedAndTheRestAreListed() throws IOException {
        Path good = write("good.txt", FINISHED);
        Path bad = write("bad.txt", FINISHED.replace("c3 miss", "c3 hit"));
        write(".hidden", "");
        write("good.txt~", FINISHED);
        Files.createDirectory(folder.resolve("archive"));

        GameList library = new RecordFolder(folder).list();

        assertThat(library.games()).extracting(SavedGame::file).containsExactly(good);
        assertThat(library.unreadable())
                .extracting(GameList.Unreadable::file, file -> file.cause().line())
                .containsExactly(tuple(bad, 14));
    }

    @Test
    void theLatestGamesAreTheLastWrittenThatCanBeRead() throws IOException {
        write("e.txt", UNFINISHED);
        Path unfinished = write("d.txt", UNFINISHED + "# fire 1 b1 sunk\n");
        write("c.txt", FINISHED);
        Path finished = write("b.txt", FINISHED.toUpperCase(Locale.ROOT));
        write("a.txt", UNFINISHED + "fire 2 a");

        assertThat(LatestGames.latestUnfinished(folder)).contains(unfinished);
        assertThat(LatestGames.latest(folder)).contains(finished);
    }

    @Test
    void aGameWhoseShipsWereAllTakenBackIsNotUnfinished() throws IOException {
        Path unfinished = write("b.txt", UNFINISHED);
        write("a.txt", UNFINISHED.substring(0, UNFINISHED.indexOf("place ")));

        assertThat(LatestGames.latestUnfinished(folder)).contains(unfinished);
    }

    @Test
    void aGameIsRecentUntilTwentyOthersFollowIt() throws IOException {
        Path unfinished = write("old.txt", UNFINISHED);
        for (int game = 1; game <= 20; game++) {
            assertThat(LatestGames.recentUnfinished(folder).map(SavedGame::file))
                    .contains(unfinished);
            write(game + ".txt", FINISHED);
        }

        assertThat(LatestGames.recentUnfinished(folder)).isEmpty();
        assertThat(LatestGames.latestUnfinished(folder)).contains(unfinished);
    }

    @Test
    void aFinishedGameIsNotReplayedForTheWelcomeUntilItsFileChanges() throws IOException {
        Path file = write("game.txt", FINISHED);
        assertThat(LatestGames.recentUnfinished(folder)).isEmpty();
        String sameSize = FINISHED.replace("fire 1 b1 sunk", "# re 1 b1 sunk");

        Files.setLastModifiedTime(Files.writeString(file, sameSize), FileTime.from(clock));
        assertThat(LatestGames.recentUnfinished(folder))
                .as("same size and time")
                .isEmpty();

        write("game.txt", sameSize);
        assertThat(LatestGames.recentUnfinished(folder).map(SavedGame::file)).contains(file);
    }

    @Test
    void aDamagedCacheChangesNoAnswer() throws IOException {
        Path unfinished = write("b.txt", UNFINISHED);
        write("a.txt", FINISHED);
        write(".battleship-finished", "\0");

        assertThat(LatestGames.recentUnfinished(folder).map(SavedGame::file)).contains(unfinished);
        assertThat(new RecordFolder(folder).list().unreadable()).isEmpty();
    }

    /** Each file is written a minute after the one before. */
    private Path write(String name, String text) throws IOException {
        clock = clock.plusSeconds(60);
        return Files.setLastModifiedTime(Files.writeString(folder.resolve(name), text), FileTime.from(clock));
    }
}

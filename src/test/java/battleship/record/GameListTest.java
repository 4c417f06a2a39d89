package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Side;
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
import org.junit.jupiter.params.provider.CsvSource;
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
            assertThat(new GameLibrary(nothing).list())
                    .extracting(GameList::games, GameList::unreadable)
                    .containsExactly(List.of(), List.of());
            assertThat(new GameLibrary(nothing).latest()).isEmpty();
            assertThat(new GameLibrary(nothing).latestUnfinished()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aGameIsSummarised(String lineEnd) throws IOException {
        Path file = write("game.txt", FINISHED.replace("\n", lineEnd));
        GameRecord won = Records.wonDuel();

        assertThat(new GameLibrary(folder).list().games())
                .containsExactly(new SavedGame(
                        file,
                        SavedGame.unfiled(won).id(),
                        Records.CHRISTMAS,
                        won.game().rules(),
                        won.players(),
                        Set.of(),
                        2,
                        Optional.of(Side.ONE),
                        false,
                        new Pair<>(2, 1),
                        new Pair<>(2, 0),
                        new Pair<>(0, 0),
                        Match.NONE));
    }

    @Test
    void aGameMayBeInPlacementOrResigned() throws IOException {
        write("1.txt", UNFINISHED.substring(0, UNFINISHED.indexOf("place 2")));
        write("2.txt", UNFINISHED + "resign 1\n");

        assertThat(new GameLibrary(folder).list().games())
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

        assertThat(new GameLibrary(folder).list().games())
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

        GameList library = new GameLibrary(folder).list();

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

        assertThat(new GameLibrary(folder).latestUnfinished().map(SavedGame::file))
                .contains(unfinished);
        assertThat(new GameLibrary(folder).latest()).contains(finished);
    }

    @Test
    void aGameWhoseShipsWereAllTakenBackIsNotUnfinished() throws IOException {
        Path unfinished = write("b.txt", UNFINISHED);
        write("a.txt", UNFINISHED.substring(0, UNFINISHED.indexOf("place ")));

        assertThat(new GameLibrary(folder).latestUnfinished().map(SavedGame::file))
                .contains(unfinished);
    }

    @Test
    void aGameIsRecentUntilTwentyOthersFollowIt() throws IOException {
        Path unfinished = write("old.txt", UNFINISHED);
        for (int game = 1; game <= 20; game++) {
            assertThat(new GameLibrary(folder).recentUnfinished().map(SavedGame::file))
                    .contains(unfinished);
            write(game + ".txt", FINISHED);
        }

        assertThat(new GameLibrary(folder).recentUnfinished()).isEmpty();
        assertThat(new GameLibrary(folder).latestUnfinished().map(SavedGame::file))
                .contains(unfinished);
    }

    @ParameterizedTest
    @CsvSource({"m-3.txt, true", "m (copy).txt, true", "2026-12-25-060503.txt, true", "music.txt, false", "m.jpg, false"
    })
    void onlyAFileNamedLikeAGameOfTheMatchIsRead(String name, boolean read) {
        assertThat(RecordFile.mayShareMatch(Path.of(name), Path.of("m-2.txt"))).isEqualTo(read);
    }

    @Test
    void aCopyIsListedButCountsOnceAndIsNotOffered() throws IOException {
        Path original = write("game.txt", FINISHED);
        write("game (copy).txt", FINISHED);
        write("Copy of game.txt", UNFINISHED);

        GameList list = new GameLibrary(folder).list();

        assertThat(list.games()).hasSize(3).noneMatch(list::isUnfinished);
        assertThat(list.withoutCopies()).map(SavedGame::file).containsExactly(original);
        assertThat(new GameLibrary(folder).latestUnfinished()).isEmpty();
    }

    /** Each file is written a minute after the one before. */
    private Path write(String name, String text) throws IOException {
        clock = clock.plusSeconds(60);
        return Files.setLastModifiedTime(Files.writeString(folder.resolve(name), text), FileTime.from(clock));
    }
}

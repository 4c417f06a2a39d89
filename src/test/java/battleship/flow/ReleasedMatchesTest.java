package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Pair;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.SavedGame;
import battleship.record.Totals;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Matches as release c278342 left them, in records of version 2. */
class ReleasedMatchesTest {
    @TempDir
    Path folder;

    private List<Path> leave(String fixture) throws IOException {
        List<Path> copies = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src", "test", "resources", "records", fixture))) {
            for (Path file : files.sorted().toList()) {
                copies.add(Files.copy(file, folder.resolve(file.getFileName())));
            }
        }
        return copies;
    }

    private Typist launch() {
        GamesFolder games = new GamesFolder(folder);
        return new Typist(games.welcome(Settings.defaults(Language.EN)), games.runner());
    }

    @Test
    void aMatchGoesOnWithItsScoreItsOpenerAndItsEarlierResults() throws IOException {
        Path last = leave("v2-match-between-games").get(1);
        String released = Files.readString(last);

        Typist players = launch().type("resume").agree().keepFleets("a1", "b1");
        assertThat(players.asked()).startsWith("Bob");
        players.fire("c1", "b1");
        assertThat(players.boards().match().match().wins()).isEqualTo(new Pair<>(3, 0));
        assertThat(players.shown()).containsSubsequence("Game 1: ", "Game 2: ", "Game 3: ");
        assertThat(last).hasContent(released);
    }

    @Test
    void aDecidedMatchStaysDecidedAndCountsOnce() throws IOException {
        List<Path> files = leave("v2-decided-match");
        Files.delete(files.get(1));
        Files.copy(files.get(2), folder.resolve("copy.txt"));
        Files.writeString(files.get(0), "# A comment\n", StandardOpenOption.APPEND);
        GameLibrary library = new GameLibrary(folder);

        assertThat(library.latestUnfinished()).isEmpty();
        assertThat(Totals.of(library.list().withoutCopies()))
                .map(Totals::wins, Totals::matchesWon)
                .containsExactly(Tuple.tuple(2, 1), Tuple.tuple(0, 0));
        assertThat(launch().type("history", "resume 1").asked()).isEqualTo("Play another match? (y/n)");
    }

    @Test
    void twoMatchesWithOneSeedAndOtherRulesDoNotMix() throws IOException {
        String firstGame = Files.readString(leave("v2-decided-match").get(0));
        Path other = Files.writeString(folder.resolve("other.txt"), firstGame.replaceFirst("ocean \\S+", "ocean 9x9"));

        assertThat(new GameLibrary(folder).latestUnfinished())
                .map(SavedGame::file)
                .contains(other);
    }

    @Test
    void deletingItsLastGameDoesNotReopenIt() throws IOException {
        leave("v2-decided-match");

        launch().type("history", "delete 3").agree();

        assertThat(new GameLibrary(folder).latestUnfinished()).isEmpty();
    }

    @Test
    void aMatchOutsideTheFolderOfGamesStaysWhereItIs(@TempDir Path games) throws IOException, UnreadableFile {
        List<Path> files = leave("v2-match-between-games");
        Path first = Files.move(files.get(0), folder.resolve("m.txt"));
        Files.move(files.get(1), folder.resolve("m-2.txt"));

        Typist.resuming(first, Autosave.inFolder(games)).agree();

        assertThat(RecordReader.read(folder.resolve("m-3.txt")).match().game()).isEqualTo(3);
        assertThat(games).isEmptyDirectory();
    }
}

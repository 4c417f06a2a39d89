package battleship.record;

import static battleship.record.Saves.assertHolds;
import static battleship.record.Saves.saved;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Game;
import battleship.game.Side;
import battleship.record.format.RecordReader;
import battleship.record.format.RecordWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutosaveTest {
    @TempDir
    Path folder;

    @Test
    void aGameKeepsOneFileNamedByItsDate() throws Exception {
        Path games = folder.resolve("data/games");
        Autosave autosave = Autosave.inFolder(games);

        assertThat(games).doesNotExist();

        Path file = saved(autosave, Records.duel());

        assertThat(saved(autosave, Records.duel("a1"))).isEqualTo(file);

        assertThat(Records.namesIn(games)).containsExactly("2026-12-25-060503.txt");
        assertHolds(file, Records.duel("a1"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerMayLook() throws Exception {
        Path file = saved(Autosave.inFolder(folder.resolve("games")), Records.duel());

        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(file.getParent()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @ParameterizedTest
    @CsvSource({"game.txt, game-2.txt, game-3.txt", "game, game-2, game-3", ".game, .game-2, .game-3"})
    void aNewGameNeverOverwritesAFile(String name, String second, String third) throws Exception {
        Path existing = Files.writeString(folder.resolve(name), "precious");
        Autosave autosave = Autosave.toFile(existing);

        assertThat(saved(autosave, Records.wonDuel())).hasFileName(second);
        autosave.startGame();

        assertThat(saved(autosave, Records.duel())).hasFileName(third);

        assertThat(existing).hasContent("precious");
        assertHolds(folder.resolve(second), Records.wonDuel());
    }

    @Test
    void aResumedGameGoesOnInItsFileAndTheRematchGoesHome() throws Exception {
        Path file = folder.resolve("mailed.txt");
        Files.writeString(file, RecordWriter.write(Records.duel()), StandardCharsets.UTF_16);
        Path games = folder.resolve("games");
        Autosave autosave = Autosave.inFolder(games);

        autosave.resume(file);
        assertThat(saved(autosave, Records.wonDuel())).isEqualTo(file);
        assertThat(games).doesNotExist();
        autosave.startGame();

        assertThat(saved(autosave, Records.duel())).hasParentRaw(games);
        assertHolds(file, Records.wonDuel());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALink() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), Path.of("real.txt"));
        saved(Autosave.toFile(link), Records.duel());
        Autosave resumed = Autosave.toFile(link);
        resumed.resume(link);

        assertThat(saved(resumed, Records.duel("a1"))).isEqualTo(link);
        assertThat(link).isSymbolicLink();
        assertHolds(folder.resolve("real.txt"), Records.duel("a1"));
    }

    @Test
    void aNamedFileThatExistsIsToldOfOnce() throws Exception {
        Autosave autosave = Autosave.toFile(Files.writeString(folder.resolve("game.txt"), "precious"));

        assertThat(autosave.save(Records.duel())).contains(new SaveNews.Moved(folder.resolve("game-2.txt")));
        assertThat(autosave.save(Records.duel("a1"))).isEmpty();
    }

    @Test
    void twoGamesOfOneSecondAreNoNews() {
        Autosave autosave = Autosave.inFolder(folder);
        autosave.save(Records.wonDuel());
        autosave.startGame();

        assertThat(autosave.save(Records.duel())).isEmpty();
        assertHolds(folder.resolve("2026-12-25-060503-2.txt"), Records.duel());
    }

    @Test
    void aGameResumedToAnotherFileLeavesItsSourceAlone() throws Exception {
        Path source = saved(Autosave.inFolder(folder), Records.duel());
        Autosave autosave = Autosave.toFile(folder.resolve("copy.txt"));
        autosave.resume(source);

        assertThat(saved(autosave, Records.duel("a1"))).hasFileName("copy.txt");
        assertHolds(source, Records.duel());
    }

    @Test
    void switchedOffItWritesNothingAndClaimsOnlyWhatIsOnDisk() throws Exception {
        Path source = saved(Autosave.inFolder(folder), Records.duel());
        Autosave autosave = Autosave.off();

        assertThat(autosave.saveOnLeaving(autosave.resume(source))).contains(source);
        assertThat(autosave.save(Records.duel("a1"))).isEmpty();
        assertThat(autosave.saveOnLeaving(Records.duel("a1"))).isEmpty();
        autosave.discard();
        assertThat(Records.namesIn(folder)).hasSize(1);
        assertHolds(source, Records.duel());
    }

    @Test
    void takingBackEveryShipLeavesNoFile() {
        Autosave autosave = Autosave.inFolder(folder);
        autosave.save(Records.duel());

        assertThat(autosave.save(withoutShips())).isEmpty();
        assertThat(autosave.saveOnLeaving(withoutShips())).isEmpty();
        assertThat(folder).isEmptyDirectory();
        assertThat(saved(autosave, Records.duel())).hasFileName("2026-12-25-060503.txt");
    }

    @Test
    void aHeaderThatAUserWroteIsNeverRemoved() throws Exception {
        Path file = Files.writeString(folder.resolve("rules.txt"), RecordWriter.write(withoutShips()));
        Autosave autosave = Autosave.inFolder(folder);
        autosave.resume(file);

        autosave.save(Records.duel());
        autosave.save(withoutShips());

        assertHolds(file, withoutShips());
    }

    @Test
    void commentsOutliveEveryMoveAndEveryShip() throws Exception {
        Path file = Files.writeString(folder.resolve("game.txt"), "# Final\n" + RecordWriter.write(Records.duel()));
        Autosave autosave = Autosave.inFolder(folder);
        autosave.resume(file);

        for (GameRecord record : List.of(Records.duel("a1"), withoutShips())) {
            autosave.save(record);
            assertThat(file).hasContent("# Final\n" + RecordWriter.write(record));
        }
        autosave.startGame();
        assertHolds(saved(autosave, Records.duel()), Records.duel());
    }

    @Test
    void commentsThatLeaveNoRoomForAMoveStayInTheirFile() throws Exception {
        String game = RecordWriter.write(Records.duel());
        String full = game + "#".repeat(RecordReader.MAX_BYTES - game.length());
        Path file = Files.writeString(folder.resolve("game.txt"), full);
        Autosave autosave = Autosave.inFolder(folder);
        autosave.resume(file);

        assertThat(autosave.save(Records.duel("a1"))).contains(new SaveNews.Moved(folder.resolve("game-2.txt")));
        assertThat(file).hasContent(full);
    }

    @Test
    void aDiscardedGameIsListedButNotOfferedUntilItIsPlayedOn() throws Exception {
        Autosave autosave = Autosave.inFolder(folder);
        Path file = saved(autosave, Records.duel());
        autosave.discard();

        Autosave later = Autosave.inFolder(folder);
        later.saveOnLeaving(later.resume(file));
        assertThat(new GameLibrary(folder).list().games()).hasSize(1);
        assertThat(new GameLibrary(folder).latestUnfinished()).isEmpty();
        assertThat(new GameLibrary(folder).recentUnfinished()).isEmpty();

        later.save(Records.duel("a1"));
        assertThat(new GameLibrary(folder).latestUnfinished().map(SavedGame::file))
                .contains(file);
        assertThat(Records.namesIn(folder)).hasSize(1);
    }

    private static GameRecord withoutShips() {
        return Records.duel().with(Game.start(Records.duel().game().rules(), Side.ONE));
    }
}

package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Settings;
import battleship.game.Turns;
import battleship.loop.Event;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.text.Invocation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AutosaveTest {
    private static final Settings SMALL = Typist.english(Typist.SMALL);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("game.txt");
    }

    private static Typist placing(Autosave autosave) {
        return Typist.placing(SMALL, 1, autosave);
    }

    private static String howToResume(Typist players, Path saved) {
        return players.text("savedForLater") + "\n" + Invocation.command("resume", saved.toString());
    }

    @Test
    void everyAcceptedMoveIsOnDiskBeforeTheNextPrompt() {
        Typist players = placing(Autosave.toFile(file)).type("a1 right");
        assertThat(file).doesNotExist();
        assertThat(players.pressEnter().told()).isEmpty();
        assertThat(file).content().contains("seed 1\n", "date 2024-05-06").endsWith("place 1 destroyer a1 right\n");
        players.type("undo");
        assertThat(file).doesNotExist();
        players.placeSmallFleets().type("e1");
        assertThat(file).content().endsWith("fire 1 e1 hit\n");
    }

    @Test
    void salvoIsSavedWholeEvenWhenItsFirstShotWins() {
        Typist players = Typist.placing(SMALL.offering(Typist.SMALL.with(Turns.SALVO)), 1, Autosave.toFile(file));
        players.placeSmallFleets().fire("e1 e2", "e1 e2", "e3 a4", "e3", "b4");
        assertThat(file).content().endsWith("fire 2 e3 miss\n");
        assertThat(players.type("c4").question()).isEqualTo("ask.REMATCH");
        assertThat(file).content().endsWith("fire 1 b4 sunk\nfire 1 c4 miss\n");
    }

    @Test
    void rematchGoesToANumberedNameThatIsAnnouncedOnce() throws Exception {
        Typist players = placing(Autosave.toFile(file)).placeSmallFleets().resign();
        String first = Files.readString(file);
        Path second = folder.resolve("game-2.txt");

        players.agree().place("b2 right").assertTold("savedElsewhere", second);
        players.type("auto").assertTold("fleetReady");
        assertThat(file).hasContent(first);
        assertThat(second).content().contains("place 1 destroyer b2 right");
    }

    @Test
    void existingFileIsLeftAlone() throws Exception {
        Files.writeString(file, "notes");
        assertThat(placing(Autosave.toFile(file)).place("a1 right").told()).endsWith("game-2.txt");
        assertThat(file).hasContent("notes");
    }

    @Test
    void eachGameHasItsOwnFileInTheFolderWithNothingAnnounced() {
        Autosave autosave = Autosave.inFolder(folder);
        Typist players = placing(autosave).place("a1 right");
        assertThat(players.startOver().place("a2 right").told()).isEmpty();
        assertThat(new GameLibrary(folder).list().games()).hasSize(2);
    }

    @Test
    void failureIsToldOnceAndALaterSaveCatchesUp() throws Exception {
        Path blocked = Files.createFile(folder.resolve("games"));
        Typist players = placing(Autosave.inFolder(blocked)).place("a1 right");
        assertThat(players.told())
                .contains("not being saved")
                .endsWith(players.text("saveFailed.NO_FOLDER", blocked))
                .hasLineCount(1);
        players.type("auto").assertTold("fleetReady");
        assertThat(players.type("quit").question()).isEqualTo("ask.CONFIRM_QUIT");

        Files.delete(blocked);
        assertThat(players.decline().type("auto", "quit").told())
                .startsWith(players.text("savedForLater"))
                .hasLineCount(2);
    }

    @Test
    void eachOutageIsToldAndSoIsItsEnd() throws Exception {
        Path games = Files.createDirectory(folder.resolve("games"));
        Path away = folder.resolve("away");
        Typist players = placing(Autosave.toFile(games.resolve("game.txt"))).placeSmallFleets();
        for (String column : List.of("c", "d")) {
            Files.move(games, away);
            assertThat(players.fire(column + "1").told()).contains("not being saved");
            assertThat(players.fire(column + "3").told()).doesNotContain("sav");
            Files.move(away, games);
            assertThat(players.fire(column + "2").told()).contains("Saving works again");
            players.fire(column + "4");
        }
    }

    @Test
    void leavingTriesOnceMoreAndKeepsTheLastMove() throws Exception {
        Path games = Files.createDirectory(folder.resolve("games"));
        Typist players = placing(Autosave.toFile(games.resolve("game.txt"))).placeSmallFleets();
        Files.move(games, folder.resolve("away"));
        players.fire("e1");
        Files.createDirectory(games);
        assertThat(players.type("quit").told()).isEqualTo(howToResume(players, games.resolve("game.txt")));
        assertThat(games.resolve("game.txt")).content().endsWith("fire 1 e1 hit\n");
    }

    @Test
    void theResumeCommandCanBePasted() {
        Typist players = placing(Autosave.toFile(folder.resolve("my game.txt")))
                .placeSmallFleets()
                .type("quit");
        assertThat(players.told()).containsPattern("\njava -jar \\S+ resume ['\"].*my game.txt['\"]$");
    }

    @Test
    void failureInMidGameNamesTheFileAndMakesQuitAsk() throws Exception {
        Typist players = placing(Autosave.inFolder(folder)).place("a1 right");
        Path record = new GameLibrary(folder).latest().orElseThrow();
        Files.delete(record);
        Files.createDirectory(record);
        assertThat(players.type("auto").told())
                .contains("not being saved")
                .endsWith(players.text("saveFailed.NOT_A_FILE", record));
        assertThat(players.type("quit").question()).isEqualTo("ask.CONFIRM_QUIT");
    }

    @Test
    void userWithoutAFolderIsWarnedAndPlaysOn() {
        Typist players = placing(Autosave.inFolder(null)).type("auto");
        assertThat(players.told()).contains("not being saved");
        assertThat(players.keepFleet().takeTheKeyboard().keepRandomFleet().question())
                .isEqualTo("ask.SHOT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"quit", "menu,quit", "resign,quit", "menu,my ships,,quit"})
    void quittingASavedGameAsksNothingAndNamesItsFile(String lines) {
        Typist players = placing(Autosave.toFile(file)).placeSmallFleets().type(lines.split(",", -1));
        assertThat(players.dialogue().isOver()).isTrue();
        assertThat(players.told()).isEqualTo(howToResume(players, file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"y", "quit"})
    void quittingAnUnsavedGameAsksFirst(String consent) {
        Typist players = placing(Autosave.off()).place("a1 right").type("quit");
        assertThat(players.question()).isEqualTo("ask.CONFIRM_QUIT");
        assertThat(players.type(consent).dialogue().isOver()).isTrue();
        assertThat(players.told()).isEmpty();
    }

    @Test
    void quittingAsksNothingBeforeTheFirstShipOrAfterTheEnd() {
        for (Typist players : List.of(
                Typist.welcomed(SMALL),
                placing(Autosave.off()),
                Typist.inSmallBattle(Turns.ALTERNATE).resign(),
                placing(Autosave.toFile(file)).placeSmallFleets().resign())) {
            assertThat(players.type("quit").dialogue().isOver()).isTrue();
            assertThat(players.told()).isEmpty();
        }
    }

    @Test
    void gameResumedWithoutSavingIsLostOnlyOnceItHasMovedOn() throws Exception {
        placing(Autosave.toFile(file)).placeSmallFleets();
        String saved = Files.readString(file);
        assertThat(Typist.resuming(file, Autosave.off()).type("quit").dialogue().isOver())
                .isTrue();
        assertThat(Typist.resuming(file, Autosave.off()).type("a1", "quit").question())
                .isEqualTo("ask.CONFIRM_QUIT");
        assertThat(file).hasContent(saved);
    }

    @Test
    void gameResumedWithANamedFileGoesOnThere() throws Exception {
        placing(Autosave.toFile(file)).placeSmallFleets();
        Path copy = folder.resolve("copy.txt");
        Typist.resuming(file, Autosave.toFile(copy)).type("a1");
        assertThat(copy).content().endsWith("fire 1 a1 miss\n");
        assertThat(file).content().doesNotContain("fire");

        Typist.resuming(file, Autosave.toFile(folder.resolve(".").resolve("game.txt")))
                .type("a2");
        assertThat(file).content().endsWith("fire 1 a2 miss\n");
    }

    @Test
    void secondCopyOfAGameMovesToANameOfItsOwn() throws Exception {
        Typist first = placing(Autosave.toFile(file)).placeSmallFleets();
        Typist second = Typist.resuming(file, Autosave.inFolder(folder));
        first.type("a1");
        assertThat(second.type("a2").told()).endsWith(second.text("savedElsewhere", folder.resolve("game-2.txt")));
        assertThat(file).content().endsWith("fire 1 a1 miss\n");
    }

    @Test
    void endOfInputEndsEvenAnUnsavedGameAndWipesItsFleet() {
        Typist players = placing(Autosave.off()).type("auto");
        players.handle(Event.Closed.END_OF_INPUT);
        assertThat(players.agree().dialogue().isOver()).isTrue();
        assertThat(players.showsAnOcean()).isFalse();
    }
}

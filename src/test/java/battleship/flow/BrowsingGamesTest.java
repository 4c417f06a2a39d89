package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Level;
import battleship.game.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrowsingGamesTest {
    @TempDir
    Path folder;

    private GamesFolder games;

    @BeforeEach
    void saveThreeGames() {
        games = new GamesFolder(folder)
                .won("Ann", "Bob")
                .unfinished("Ann", "Bob")
                .lostTo(Level.HARD, "Cy");
    }

    private Typist atWelcome(Language language) {
        return new Typist(games.welcome(Settings.defaults(language)), games.runner());
    }

    private Typist atList() {
        return atWelcome(Language.EN).type("history");
    }

    @ParameterizedTest
    @CsvSource({"EN, games, delete 1", "FR, historique, supprimer 1", "PL, historia, usun 1", "PL, history, delete 1"})
    void eachLanguageHasItsWords(Language language, String history, String delete) {
        assertThat(atWelcome(language).type(history, delete).asked()).contains("1, Ann", "Bob");
    }

    @Test
    void aResumedGameGoesOnInItsOwnFile() throws IOException {
        atList().type("2").pressEnter().fire("c2");

        assertThat(Files.readString(games.file(2))).contains("fire 1 c2 miss");
        assertThat(games.count()).isEqualTo(3);
    }

    @Test
    void aReviewLeadsBackToTheSameGameOfTheList() {
        Typist player = atList().type("replay 1");
        assertThat(player.boards().seat(Side.TWO).player().name()).isEqualTo("Bob");

        assertThat(player.type("back").question()).isEqualTo("ask.SAVED_GAMES");
        assertThat(player.selectedGame()).isEqualTo(1);
        assertThat(player.pressEnter().scene().settings()).isEqualTo(Settings.defaults(Language.EN));
    }

    @Test
    void onlyAnUnfinishedGameIsOfferedToResume() {
        assertThat(atList().type("1").scene().prompt().buttons())
                .containsExactly(Command.REPLAY, Command.BACK, Command.DELETE);
        assertThat(atList().type("2").scene().prompt().buttons()).startsWith(Command.RESUME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "n", "back", "delete", "delete 1", "1", "quit"})
    void nothingButYesDeletes(String answer) {
        atList().type("delete 1", answer);

        assertThat(games.file(1)).exists();
    }

    @Test
    void aDeletedGameIsNoLongerListedOrOffered() {
        Typist player = atList().type("2", "delete").agree();

        assertThat(games.file(2)).doesNotExist();
        assertThat(player.told()).isEqualTo("The game is deleted. Later games have new numbers.");
        assertThat(listed(player)).containsExactly(2, 1);
        assertThat(player.spoken()).containsPattern("Game 2, [^;]*Cy");
        assertThat(player.type("back").shown()).doesNotContain(player.text("unfinished", "Ann", "Bob"));
    }

    @Test
    void deletingAnotherGameKeepsTheOffer() {
        Typist player = atList().type("delete 3").agree();

        assertThat(player.told()).isEqualTo("The game is deleted.");
        assertThat(player.type("back").shown()).contains(player.text("unfinished", "Ann", "Bob"));
    }

    @Test
    void theLastGameCanBeDeletedToo() {
        Typist player = atList().type("delete 1", "y", "delete 1", "y", "delete 1", "y");

        assertThat(player.question()).isEqualTo("ask.NO_SAVED_GAMES");
        assertThat(player.pressEnter().question()).isEqualTo("ask.WELCOME");
    }

    @Test
    void aFileThatChangedSinceItWasListedIsReported() throws IOException {
        Typist player = atList();
        Files.delete(games.file(1));
        Files.createDirectory(games.file(1));

        for (String action : List.of("resume 1", "replay 1")) {
            assertThat(player.type(action).told()).isEqualTo(games.file(1) + ": " + player.text("fault.NOT_A_FILE"));
        }
        assertThat(player.type("delete 1").agree().told()).endsWith("game-1.txt could not be deleted.");
        assertThat(player.question()).isEqualTo("ask.SAVED_GAMES");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4 | Please type a number from 1 to 3.",
                "delete 0 | Please type a number from 1 to 3.",
                "resume | Add the game's number, such as resume 3.",
                "next | There are no more games that way."
            })
    void aBadAnswerIsExplained(String answer, String explanation) {
        assertThat(atList().type(answer).told()).isEqualTo(explanation);
    }

    @Test
    void aLongListComesInPagesFromTheNewest() {
        games.wonTimes(7, "Ann", "Bob");
        Typist player = atList();

        assertThat(listed(player)).containsExactly(10, 9, 8, 7, 6, 5, 4, 3);
        assertThat(listed(player.type("next"))).containsExactly(2, 1);
        assertThat(player.type("previous").selectedGame()).isEqualTo(10);
    }

    @Test
    void anEndingTellsTheAllTimeScoreAndAPersonalBest() {
        Typist players = atList().type("resume 2").fire("a1", "c3", "b1");

        assertThat(players.shown())
                .contains("All time: Ann [2 - 0] Bob", "Personal best for Ann: 2 shots, down from 3!");
    }

    @Test
    void theAllTimeScoreIsLeftOutWhereItIsTheRunningOne() {
        games.unfinished("Dee", "Eve");
        Typist players = atList().type("resume 4").fire("a1", "c3", "b1");
        assertThat(players.shown())
                .contains("Personal best for Dee: 2 shots, a first with these rules.")
                .doesNotContain("All time");

        players.agree().keepFleets("a1 right", "a1 right").resign();
        assertThat(players.shown()).doesNotContain("All time", "Personal best");
    }

    /** The numbers of the games on the page. */
    private static List<Integer> listed(Typist player) {
        return Pattern.compile("Game (\\d+), ")
                .matcher(player.spoken())
                .results()
                .map(game -> Integer.valueOf(game.group(1)))
                .toList();
    }

    @Test
    void aFolderWithTooManyGamesOnlyTellsTheLimit() throws IOException {
        Typist player = atWelcome(Language.EN);
        for (int file = 0; file < 50_000; file++) {
            Files.createFile(folder.resolve(file + ".txt"));
        }

        for (String page : List.of("history", "records")) {
            assertThat(player.type(page).question()).isEqualTo("ask.WELCOME");
            assertThat(player.told()).contains("At most 50,000 games can be listed");
        }
    }
}

package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.GamesFolder;
import battleship.flow.scene.Question;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Level;
import battleship.terminal.Input;
import battleship.text.Translations;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedGamesPageTest {
    @TempDir
    Path folder;

    private GamesFolder games;

    @BeforeEach
    void saveFortyGames() {
        games = new GamesFolder(folder).unfinished("Ann", "Bob").wonTimes(39, "Ann", "Bob");
    }

    private Tester atList() {
        return new Tester(games.welcome(Tester.english()), games.runner(), Tester.COLOUR).click("Saved games");
    }

    private static String highlighted(Tester tester) {
        return tester.screen()
                .lines()
                .filter(row -> row.contains("►"))
                .findFirst()
                .orElse("")
                .strip();
    }

    @Test
    void keysAndTheWheelMoveThroughTheList() {
        Tester tester = atList();

        assertThat(highlighted(tester.send(Input.Key.UP))).startsWith("► 40 ");
        assertThat(highlighted(tester.send(Input.Key.DOWN, Input.Key.PAGE_DOWN)))
                .startsWith("► 24 ");
        assertThat(highlighted(tester.send(new Input.Mouse(Input.Mouse.Action.WHEEL_DOWN, 9, 9))))
                .startsWith("► 21 ");
        assertThat(highlighted(tester.send(Input.Key.END))).startsWith("► 1 ");
        assertThat(highlighted(tester.send(Input.Key.TAB, Input.Key.UP)))
                .as("back from the buttons")
                .startsWith("► 1 ");
        assertThat(highlighted(tester.send(Input.Key.HOME))).startsWith("► 40 ");
    }

    @Test
    void theListIsFoundAsItWasLeftAfterAReviewOrTheRecords() {
        Tester tester = atList().send(Input.Key.PAGE_DOWN, Input.Key.DOWN, Input.Key.DOWN);
        String before = tester.screen();

        assertThat(tester.click("Records").pressEnter().screen()).isEqualTo(before);
        assertThat(tester.pressEnter().click("Review").type("back").screen()).isEqualTo(before);
    }

    @Test
    void aWordWithoutANumberMeansTheHighlightedGame() {
        assertThat(atList().send(Input.Key.END).type("resume").question()).isEqualTo(Question.SHOT);
    }

    @Test
    void anUnreadableFileIsCountedListedAndExplained() {
        games.withFile("notes.txt", "Milk");
        Tester tester = atList().resize(160, 24);
        assertThat(tester.screen()).contains("1 unreadable file");

        assertThat(tester.send(Input.Key.END, Input.Key.ENTER, Input.Key.DELETE).screen())
                .contains("► Unreadable: notes.txt", "not a game record");
        assertThat(folder.resolve("notes.txt")).exists();
    }

    @Test
    void aClickOnYesDeletes() {
        atList().send(Input.Key.DOWN, Input.Key.DELETE).click("Yes");

        assertThat(games.file(39)).doesNotExist();
        assertThat(games.count()).isEqualTo(39);
    }

    @Test
    void noHeldKeyDeletes() {
        atList().hold(Input.Key.DELETE).hold(Input.Key.ENTER);
        atList().pressEnter().send(Input.Key.LEFT).hold(Input.Key.ENTER);

        assertThat(games.count()).isEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "40"})
    void noDoubleClickDeletesHoweverSlow(String game) {
        Tester tester = atList().type(game);
        Input delete = tester.clickOn(" Delete");

        assertThat(tester.doubleClick(delete).question()).isEqualTo(Question.CONFIRM_DELETE);
        tester.send(delete);
        assertThat(games.count()).isEqualTo(40);
    }

    @Test
    void theEndingKeepsTheHistoryInSightOnceItsWindowIsClosed() {
        Tester tester =
                atList().type("resume 1").fire("a1", "c3", "b1").settle().send(Input.Key.ESCAPE);

        assertThat(tester.screen())
                .contains("All time: Ann [40 - 0] Bob", "Personal best")
                .doesNotContain("See both fleets");
    }

    @Test
    void longRecordsScroll() {
        IntStream.range(0, 20).forEach(player -> games.lostTo(Level.EASY, "Sailor " + player));
        Tester tester = atList().click("Records");
        assertThat(tester.screen()).doesNotContain("0-1");

        assertThat(tester.send(Input.Key.END).screen()).containsPattern("Sailor 19 +0-1");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void longNamesLeaveEveryFigureInTheSmallestWindow(Language language) {
        GamesFolder few = new GamesFolder(folder.resolve("few")).won("Maximilienne-Aurélie", "Grzegorz Brzęczyszcz");
        Tester tester =
                new Tester(few.welcome(Settings.defaults(language)), few.runner(), Tester.COLOUR).resize(60, 20);

        assertThat(tester.type("records").screen())
                .contains("1 - 0", Translations.of(language).count(3, "shots"));
    }

    @Test
    void enterClosesTheWinnersWindowWhenTheAllTimeScoreHasComeAfterTheLastShot() {
        Tester tester = new Tester(games.welcome(Settings.defaults(Language.EN)), games.runner(), Tester.COLOUR)
                .type("history", "resume 1")
                .fire("a1", "c3", "b1")
                .settle();
        assertThat(tester.screen()).contains("All time", "See both fleets");
        assertThat(tester.pressEnter().question()).isEqualTo(Question.REMATCH);
    }
}

package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Seed;
import battleship.game.Side;
import battleship.loop.Event;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoresTest {
    @TempDir
    Path folder;

    private GamesFolder games;

    @BeforeEach
    void openTheFolder() {
        games = new GamesFolder(folder);
    }

    private Typist atList(GameSeeds seeds) {
        return new Typist(games.welcome(Settings.defaults(Language.EN), seeds), games.runner()).type("history");
    }

    private Typist atList() {
        return atList(new GameSeeds(new Seed(1), false, 0));
    }

    private static Typist fromEndingToList(Typist players) {
        return players.type("new", "back", "history");
    }

    @Test
    void aScoreBelongsToItsTwoPlayers() {
        games.won("Ann", "Bob").unfinished("Cy", "Bob").won("Ann", "Dee");
        Typist players = fromEndingToList(atList().type("resume 1"));

        assertThat(players.type("replay 3").boards().score()).isEqualTo(new Pair<>(0, 0));
        assertThat(players.type("back", "resume 2").boards().score()).isEqualTo(new Pair<>(0, 0));
        assertThat(players.resign().boards().score()).isEqualTo(new Pair<>(0, 1));
    }

    @Test
    void aScoreFollowsItsPlayersToTheOtherSide() {
        games.won("Zoé", "Bob").unfinished("bob", "ZOE\u0301");

        assertThat(fromEndingToList(atList().type("resume 1"))
                        .type("resume 2")
                        .boards()
                        .score())
                .isEqualTo(new Pair<>(0, 1));
    }

    @Test
    void anEndingThatIsOpenedAgainCountsOnce() {
        games.unfinished("Ann", "Bob").won("Ann", "Bob");
        Typist players = atList().type("resume 1").resign();
        for (String game : List.of("resume 2", "resume 1", "resume 2")) {
            assertThat(fromEndingToList(players).type(game).boards().score()).isEqualTo(new Pair<>(1, 1));
        }
    }

    @Test
    void theRematchOfASavedGameHasANewFleetUnlessASeedIsGiven() {
        games.lostTo(Level.EASY, "Cy");

        assertThat(LongStream.range(0, 4)
                        .mapToObj(run -> computersFleet(new GameSeeds(new Seed(run), false, 0)))
                        .distinct())
                .hasSizeGreaterThan(1);
        assertThat(LongStream.range(0, 4)
                        .mapToObj(run -> computersFleet(new GameSeeds(new Seed(run), true, 0)))
                        .distinct())
                .hasSize(1);
    }

    private String computersFleet(GameSeeds seeds) {
        return atList(seeds).type("resume 1").agree().keepRandomFleet().resign().drawn(Side.TWO);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hint", "heat"})
    void aWinWithHelpIsNoPersonalBestAndNoneToBeat(String help) {
        games.unfinished("Ann", "Bob").unfinished("Ann", "Bob");
        Typist players = atList().type("resume 1", help).fire("a1", "c3", "b1");
        assertThat(players.shown()).doesNotContain("Personal best");

        fromEndingToList(players).type("resume 2").fire("a1").type(help).fire("c3", "a2", "c2", "b1");
        assertThat(players.shown()).contains(players.text("personalBest.first", "Ann", 3));
        assertThat(fromEndingToList(players).type("records").spoken())
                .containsOnlyOnce("Best game")
                .contains("Best game: 3 shots.");
    }

    @Test
    void neitherCaseNorTheEncodingOfAnAccentMakesAnotherPerson() {
        games.won("Zoé", "Bob").won("zoé", "BOB").won("bob", "Zoe\u0301").won("Zoe", "Bob");
        Typist players = atList().type("records");
        assertThat(players.spoken()).containsSubsequence("Bob. Games: 4.", "Zoé. Games: 3.", "Zoe. Games: 1.");
        assertThat(players.shown()).containsSubsequence("Zoé [2 - 1] Bob", "Zoe [1 - 0] Bob");
    }

    @Test
    void twoSpellingsOfOneNameAreToldApartByTheirSides() {
        games.unfinished("Zoé", "zoe\u0301");

        assertThat(atList().type("resume 1").asked()).contains("Zoé (1)");
    }

    @Test
    void theLastShotIsShownBeforeTheAllTimeScoreIsLookedUp() {
        Typist players = showingTheLastShot();
        assertThat(players.shown()).contains("Ann wins!").doesNotContain("All time");

        assertThat(players.animating(false).handle(new Event.Tick(0)).shown()).contains("All time: Ann [2 - 0] Bob");
    }

    @Test
    void anAnswerDuringTheLastShotDoesNotLoseTheAllTimeScore() {
        assertThat(showingTheLastShot().type("replay", "back").shown()).contains("All time: Ann [2 - 0] Bob");
    }

    @Test
    void leavingDuringTheLastShotIsFinal() {
        assertThat(showingTheLastShot()
                        .animating(false)
                        .handle(Event.Closed.INTERRUPTED)
                        .dialogue()
                        .isOver())
                .isTrue();
    }

    private Typist showingTheLastShot() {
        games.won("Ann", "Bob").unfinished("Ann", "Bob");
        return atList().type("resume 2").animating(true).fire("a1", "c3", "b1");
    }
}

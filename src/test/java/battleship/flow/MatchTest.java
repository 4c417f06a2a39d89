package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Pair;
import battleship.game.Preset;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.GameLibrary;
import battleship.record.GameList;
import battleship.record.SavedGame;
import battleship.record.format.RecordWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    private static final Settings SINGLE =
            Typist.english(Typist.SMALL).withName(Side.ONE, "Ann").withName(Side.TWO, "Bob");
    private static final Settings MATCH = SINGLE.with(Setting.MATCH, BestOf.THREE);

    @TempDir
    Path folder;

    private Typist launch(Settings settings) {
        GamesFolder games = new GamesFolder(folder);
        return new Typist(games.welcome(settings), games.runner());
    }

    /** The winner never misses, and the loser never hits. */
    private static Typist play(Typist players, Side winner) {
        players.placeSmallFleets();
        List<String> hits = new ArrayList<>(
                winner == Side.ONE ? List.of("e1", "e2", "e3", "a4", "b4") : List.of("a1", "b1", "c1", "a2", "b2"));
        List<String> misses = new ArrayList<>(List.of("d1", "d2", "d3", "d4", "c3"));
        while (!hits.isEmpty()) {
            players.fire((players.shooter() == winner ? hits : misses).remove(0));
        }
        return players;
    }

    private Optional<Pair<Integer>> offered() {
        Optional<SavedGame> game = new GameLibrary(folder).recentUnfinished();
        assertThat(new GameLibrary(folder).latestUnfinished()).isEqualTo(game);
        return game.map(saved -> saved.match().wins());
    }

    private static Pair<Integer> score(int one, int two) {
        return new Pair<>(one, two);
    }

    @Test
    void theScoreIsInSightFromTheFirstShipToTheNextMatch() {
        Typist players = launch(MATCH).startWithDefaults();
        assertThat(players.shown()).contains("Game 1, best of 3. Score: Ann [0 - 0] Bob.");
        assertThat(play(players, Side.TWO).asked()).isEqualTo("Go on to the next game? (y/n)");
        assertThat(players.agree().keepRandomFleet().shown())
                .contains("Game 2, best of 3. Score: Ann [0 - 1] Bob. Match point for Bob!");
        players.takeTheKeyboard().keepRandomFleet().resign();
        assertThat(players.shown()).contains("After game 2, best of 3. Score: Ann [1 - 1] Bob. Match point for both!");
        assertThat(play(players.agree(), Side.ONE).asked()).isEqualTo("Play another match? (y/n)");
        assertThat(players.shown()).contains("The match is over, best of 3. Score: Ann [2 - 1] Bob.");
        assertThat(players.agree().record().match().wins()).isEqualTo(score(0, 0));
    }

    @ParameterizedTest
    @CsvSource({
        ", ONE TWO ONE TWO",
        "ALTERNATE, ONE TWO ONE TWO",
        "LOSER, ONE ONE ONE TWO",
        "ONE, ONE ONE ONE ONE",
        "TWO, TWO TWO TWO TWO"
    })
    void theOpenersSurviveAQuitAfterEveryGame(Starter starter, String expected) {
        Settings settings = SINGLE.with(Setting.MATCH, BestOf.FIVE);
        Typist players = launch(starter == null ? settings : settings.given(Setting.STARTER, starter))
                .startWithDefaults();
        List<String> openers = new ArrayList<>();
        for (Side winner : List.of(Side.TWO, Side.TWO, Side.ONE, Side.ONE)) {
            openers.add(players.record().game().first().name());
            play(players, winner).decline();
            players = launch(SINGLE).type("resume").agree();
        }
        assertThat(String.join(" ", openers)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"ONE, ONE ONE ONE", "ALTERNATE, ONE TWO ONE", "LOSER, ONE ONE TWO"})
    void rematchesFollowTheChosenOpenerAndStayVersionOne(Starter starter, String expected) {
        Typist players = launch(SINGLE.given(Setting.STARTER, starter)).startWithDefaults();
        List<String> openers = new ArrayList<>();
        for (Side winner : List.of(Side.TWO, Side.ONE, Side.ONE)) {
            openers.add(players.record().game().first().name());
            assertThat(RecordWriter.write(players.record())).startsWith("battleship 1");
            play(players, winner).agree();
        }
        assertThat(String.join(" ", openers)).isEqualTo(expected);
    }

    @Test
    void aMatchOverrulesThePresetsOpenerAndOffOverrulesTheMemory() {
        assertThat(MATCH.given(Setting.RULES, Preset.POLISH).get(Setting.STARTER))
                .isEqualTo(Starter.ALTERNATE);
        assertThat(SINGLE.recalling(MATCH.remembered()).get(Setting.MATCH)).isEqualTo(BestOf.THREE);
        Settings off = SINGLE.given(Setting.MATCH, BestOf.OFF).recalling(MATCH.remembered());
        assertThat(List.of(off.get(Setting.MATCH), off.get(Setting.STARTER))).containsExactly(BestOf.OFF, Starter.ONE);
    }

    @Test
    void aMatchIsOfferedUntilItIsDecidedAndEndsWithAllItsGames() {
        Typist players = play(launch(MATCH).startWithDefaults(), Side.ONE).decline();
        assertThat(players.told()).startsWith(players.text("savedForLater")).hasLineCount(2);
        assertThat(offered()).contains(score(1, 0));
        players = launch(SINGLE).type("resume");
        assertThat(players.question()).isEqualTo("ask.NEXT_GAME");
        play(players.agree(), Side.TWO).agree().type("quit");
        assertThat(offered()).contains(score(1, 1));

        players = launch(SINGLE)
                .type("resume")
                .takeTheKeyboard()
                .placeSmallFleets()
                .fire("d1")
                .resign();

        assertThat(offered()).isEmpty();
        assertThat(players.shown())
                .containsSubsequence(
                        "Game 1: Ann won in 5 shots", "Game 2: Bob won in 5 shots", "Game 3: Ann won by resignation");
        assertThat(players.shown()).contains("Bob's best: a win in 5 shots (game 2), 5 hits in a row (game 2)");
    }

    @Test
    void anEarlierGameLeadsToTheOneThatHasBegun() {
        play(launch(MATCH).startWithDefaults(), Side.ONE)
                .agree()
                .place("a1 right")
                .type("quit");

        Typist players = launch(SINGLE).type("history", "resume 1").takeTheKeyboard();

        assertThat(players.placed()).hasSize(1);
        assertThat(players.record().match().wins()).isEqualTo(score(1, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aDecidedMatchStaysDecidedWhicheverGameIsDeleted(int number) {
        play(
                play(play(launch(MATCH).startWithDefaults(), Side.ONE).agree(), Side.TWO)
                        .agree(),
                Side.ONE);

        Typist players =
                launch(SINGLE).type("history", "delete " + number).agree().type("resume 1");

        assertThat(offered()).isEmpty();
        if (number == 3) {
            assertThat(players.told()).contains("This match went on");
        } else {
            assertThat(players.asked()).isEqualTo("Play another match? (y/n)");
            assertThat(players.shown()).containsSubsequence("Game 1: Ann won", "Game 2: Bob won", "Game 3: Ann won");
        }
    }

    @Test
    void goingBackKeepsTheScoreAndGivingUpAsksFirst() {
        Typist players = play(launch(MATCH).startWithDefaults(), Side.ONE);
        assertThat(players.type("new").asked()).isEqualTo("Give up this match and start a new game? (y/n)");

        players.pressEnter().agree().type("back");

        assertThat(players.told()).startsWith("The match is under way");
        assertThat(players.shown()).contains("Game 2, best of 3. Score: Ann [1 - 0] Bob.");
        assertThat(players.type("new").asked()).startsWith("Give up this match");
    }

    @ParameterizedTest
    @CsvSource({"n", "quit", "y;quit"})
    void leavingAnUnsavedMatchAsksFirst(String answers) {
        Typist players = play(Typist.placing(MATCH), Side.ONE).type(answers.split(";"));

        assertThat(players.asked()).isEqualTo("This match is not saved. Quit all the same? (y/n)");
    }

    @Test
    void aSecondTerminalFollowsAMatchThatTheFirstHasDecided() {
        Typist first = play(launch(MATCH).startWithDefaults(), Side.ONE);
        Typist second = launch(SINGLE).type("resume");
        play(first.agree(), Side.ONE);

        assertThat(second.agree().shown()).contains("The match is over, best of 3. Score: Ann [2 - 0] Bob.");
    }

    @ParameterizedTest
    @CsvSource({"new;y", "y;new;y", "y;auto;new;y"})
    void aMatchGivenUpIsNotOffered(String answers) {
        Typist players = play(launch(MATCH).startWithDefaults(), Side.ONE).type(answers.split(";"));
        assertThat(players.question()).isEqualTo("ask.SIZE");
        assertThat(offered()).isEmpty();
    }

    @Test
    void historyKeepsInterleavedMatchesApart() {
        play(launch(MATCH).startWithDefaults(), Side.ONE);
        play(launch(MATCH.given(Setting.STARTER, Starter.LOSER)).startWithDefaults(), Side.ONE);
        Typist players = play(launch(SINGLE).type("history", "resume 1").agree(), Side.ONE);

        GameList list = new GameLibrary(folder).list();
        assertThat(players.type("new", "back", "history").spoken())
                .containsSubsequence(
                        "match 1 (2-0): Ann won in 5 shots",
                        "match 2 (1-0): Ann won in 5 shots",
                        "match 1 (1-0): Ann won in 5 shots");
        assertThat(list.games()).map(list::isUnfinished).containsExactly(false, true, false);
        assertThat(players.type("back", "records").shown()).contains("Matches won Ann 1 Bob 0");
    }
}

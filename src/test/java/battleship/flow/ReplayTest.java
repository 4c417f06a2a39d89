package battleship.flow;

import static battleship.game.Games.cell;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.MatchScore;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Shot;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.game.Volley;
import battleship.record.Autosave;
import battleship.record.GameRecord;
import battleship.review.CoachedGames;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private static final Game UNFINISHED = Games.fire(
            Games.battle(Typist.SMALL.with(Turns.AGAIN), "a1 right, a2 right", "e1 down, a4 right"), "a1", "e4", "e1");
    private static final Game WON = Games.fire(UNFINISHED, "e2", "e3", "a4", "b4");

    private Typist replay(Game game) {
        Session session = Typist.series(Settings.defaults(Language.EN), 1);
        return new Typist(Dialogue.replay(session, Typist.record(game, Player.human(""))), Autosave.off());
    }

    @ParameterizedTest
    @CsvSource({
        "'', 2",
        "next next, 3",
        "5 previous, 4",
        "previous, 1",
        "7, 7",
        "5 first, 1",
        "summary previous, 7",
        "summary next previous, 7",
        "summary 1, 1",
        "summary play, 1",
        "3 play, 3",
        "3 0 8, 3"
    })
    void stepsAndJumps(String lines, int move) {
        Typist viewer = replay(WON).type(lines.split(" "));
        assertThat(viewer.boards().log()).hasSize(move - 1);
        assertThat(viewer.asked()).isEqualTo("Move " + move + " of 7:");
    }

    @Test
    void moveThatWasNeverPlayedIsRefused() {
        replay(WON).type("8").assertTold("outOfRange", 1, 7);
    }

    @Test
    void eachMoveShowsWhatItsShooterKnewBeforeFiring() {
        Typist viewer = replay(WON).type("4");
        assertThat(viewer.drawn(Side.TWO)).isEqualTo("o...X ....+ ..... .....");
        assertThat(viewer.openFleets()).containsExactly(Side.ONE);
        double chance = viewer.boards().focused().chanceAt(cell("e2"));
        assertThat(chance).isPositive();
        assertThat(viewer.spoken())
                .containsPattern("Chance (about )?" + viewer.texts().name(chance));
        assertThat(viewer.type("2").openFleets()).containsExactly(Side.TWO);
    }

    @Test
    void playsByItselfUntilPausedOrOver() {
        Typist viewer = replay(WON);
        assertThat(viewer.scene().prompt().commands()).contains(Command.PLAY);
        assertThat(viewer.type("play", "next").scene().prompt().commands()).contains(Command.PAUSE);
        assertThat(viewer.scene().prompt().commands()).contains(Command.PAUSE).doesNotContain(Command.PLAY);
        assertThat(viewer.type("pause", "next").scene().prompt().commands()).doesNotContain(Command.PAUSE);
        assertThat(viewer.type("7", "play").scene().prompt().commands()).contains(Command.PAUSE);
        assertThat(viewer.type("next").question()).isEqualTo("ask.REVIEW");
    }

    @Test
    void summaryShowsTheWinnerAndTheRace() {
        Typist viewer = replay(WON).type("summary", "other");

        assertThat(viewer.spoken())
                .containsSubsequence(
                        "Player 1 won",
                        "by shot 1. Player 1: 0.",
                        "by shot 3. Player 1: 2.",
                        "by shot 6. Player 1: 5.");
        assertThat(viewer.pressEnter().dialogue().isOver()).isTrue();
    }

    @Test
    void fleetsOfAnUnfinishedGameStayHidden() {
        Typist viewer = replay(UNFINISHED);
        for (int move = 1; move <= 3; move++) {
            assertThat(viewer.openFleets()).isEmpty();
            viewer.pressEnter();
        }
        assertThat(viewer.shown()).contains(viewer.text("end.unfinished")).doesNotContain("Skill", "Expected");
        assertThat(viewer.openFleets()).isEmpty();
        assertThat(viewer.type("quit").dialogue().isOver()).isTrue();
    }

    @Test
    void anUnfinishedGameShowsItsShotsAndNoChanceOrBetterCell() {
        Typist viewer = replay(UNFINISHED);
        for (Volley volley : UNFINISHED.volleys()) {
            Shot shot = volley.shots().get(0);
            assertThat(viewer.spoken())
                    .contains(shot.cell() + ": " + (shot.result().isHit() ? "hit" : "miss"))
                    .doesNotContain("%");
            assertThat(viewer.boards().focused().heat()).isNull();
            assertThat(viewer.scene().prompt().commands()).doesNotContain(Command.ADVICE, Command.MISTAKE);
            viewer.pressEnter();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"advice", "mistake", "mistake 3", "best", "heat", "hint"})
    void theCoachSaysNothingOfAnUnfinishedGame(String request) {
        Typist viewer = replay(CoachedGames.WANDERING);
        for (String position : List.of("1", "6", "summary")) {
            viewer.type(position, request).assertTold("notNow");
        }
    }

    @Test
    void gameWithoutAShotHasOnlyItsSummary() {
        Typist viewer = replay(Game.start(Typist.SMALL, Side.ONE));
        assertThat(viewer.type("first", "play", "previous", "1").question()).isEqualTo("ask.REVIEW");
        viewer.assertTold("expected.MOVE");
    }

    @Test
    void reviewTellsItsProgress() {
        assertThat(replay(UNFINISHED).progress())
                .containsExactly("Rating every shot… 1/3", "Rating every shot… 2/3", "Rating every shot… 3/3");
    }

    @Test
    void bothWordsOpenTheSamePageWhichRatesTheShotsOnce() {
        Typist viewer = replay(WON).type("3", "advice", "other");
        String page = viewer.spoken().substring(0, viewer.spoken().indexOf(viewer.text("review.meaning")));

        assertThat(page).contains(" won by ", "Tip for Player 2");
        assertThat(viewer.type("summary", "other").spoken()).contains(page);
        assertThat(viewer.progress()).hasSize(WON.volleyCount());
    }

    @ParameterizedTest
    @ValueSource(strings = {"advice", "7", "summary"})
    void theScoreOfAMatchCountsTheGameUnderReview(String page) {
        GameRecord plain = CoachedGames.betweenAnnAndBob(WON);
        GameRecord decider = new GameRecord(
                WON,
                plain.players(),
                plain.seed(),
                plain.aids(),
                null,
                plain.hints(),
                new Match("a", BestOf.THREE, Starter.ALTERNATE, new Pair<>(1, 1), List.of()),
                List.of());
        Typist viewer = new Typist(CoachedGames.replayOf(decider, Language.EN), Autosave.off());

        assertThat(viewer.type(page).boards().match()).isEqualTo(MatchScore.of(decider));
    }

    @Test
    void theOpeningAsksWhatTheFirstMoveAsks() {
        assertThat(replay(WON).question()).isEqualTo("ask.ADVICE");
        assertThat(replay(WON).asked()).isEqualTo("Move 1 of 7:");
        assertThat(replay(WON).type("8", "what").question()).isEqualTo("ask.ADVICE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay,back", "replay,summary,"})
    void replayFromTheEndingLeadsBackWithTheScoreCountedOnce(String lines) {
        Typist players = Typist.inSmallBattle(Turns.ALTERNATE).type("e1").resign();
        List<Object> ending = players.state();
        assertThat(players.type(lines.split(",", -1)).state()).isEqualTo(ending);
    }
}

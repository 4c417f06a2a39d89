package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Seed;
import battleship.game.Side;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TotalsTest {
    private static final Player RED = Player.human("Red");
    private static final Player BLUE = Player.human("Blue");
    private static final Player HARD = Player.computer(Level.HARD);

    private static final Game QUICK_WIN = Records.duel("a1", "c3", "b1").game();
    private static final Game SLOW_WIN =
            Records.duel("a1", "c3", "a2", "c2", "b1").game();
    private static final Game LOSS = Records.duel("c3", "a1", "a1", "b1").game();

    @Test
    void aPlayersGamesAddUp() {
        List<SavedGame> games = List.of(
                saved(SLOW_WIN, RED, HARD), saved(QUICK_WIN, RED, Player.computer(Level.EASY)), saved(LOSS, RED, HARD));
        Map<Level, Totals.Score> scores =
                Map.of(Level.EASY, new Totals.Score(1, 0), Level.HARD, new Totals.Score(1, 1));

        assertThat(Totals.of(games))
                .containsExactly(new Totals("Red", Side.ONE, 3, 2, 0, 7, 5, OptionalInt.of(2), scores));
    }

    @Test
    void aNameIsOnePersonOnEitherSideAndTheBusiestComesFirst() {
        List<SavedGame> games = List.of(saved(LOSS, BLUE, RED), saved(QUICK_WIN, RED, HARD));

        assertThat(Totals.of(games))
                .extracting(Totals::name, Totals::games, Totals::wins)
                .containsExactly(tuple("Red", 2, 2), tuple("Blue", 1, 0));
    }

    @Test
    void unnamedPlayersAreToldApartByTheirSide() {
        assertThat(Totals.of(List.of(saved(LOSS, Player.human(""), Player.human("")))))
                .extracting(Totals::side, Totals::wins)
                .containsExactly(tuple(Side.ONE, 0), tuple(Side.TWO, 1));
    }

    @Test
    void resultsAgainstALevelAddUpAndALossIsNoBestGame() {
        SavedGame won = saved(SLOW_WIN, RED, HARD);
        SavedGame lost = saved(LOSS, RED, HARD);
        assertThat(Totals.of(List.of(won, won, lost, lost, lost)))
                .extracting(Totals::againstLevels, Totals::bestGame)
                .containsExactly(tuple(Map.of(Level.HARD, new Totals.Score(2, 3)), OptionalInt.of(3)));
    }

    @Test
    void aWinByResignationIsNoBestGame() {
        Game resigned = Records.duel("a1").game().play(new Move.Resign(Side.TWO));

        assertThat(Totals.of(List.of(saved(resigned, RED, HARD))))
                .extracting(Totals::wins, Totals::bestGame)
                .containsExactly(tuple(1, OptionalInt.empty()));
    }

    @Test
    void aGameWithOneNameOnBothSidesCountsOnce() {
        assertThat(Totals.of(List.of(saved(LOSS, RED, RED))))
                .extracting(Totals::games, Totals::wins, Totals::shots)
                .containsExactly(tuple(1, 1, 2));
    }

    @Test
    void twoPeopleHaveOneScoreOnWhicheverSidesTheySit() {
        Player nameless = Player.human("");
        List<SavedGame> games = List.of(
                saved(LOSS, nameless, nameless),
                saved(QUICK_WIN, RED, BLUE),
                saved(LOSS, BLUE, RED),
                saved(QUICK_WIN, BLUE, RED),
                saved(QUICK_WIN, RED, HARD),
                saved(Records.duel().game(), RED, BLUE));

        assertThat(HeadToHead.of(games))
                .containsExactly(
                        new HeadToHead(new Pair<>(RED, BLUE), new Pair<>(2, 1)),
                        new HeadToHead(new Pair<>(nameless, nameless), new Pair<>(0, 1)));
    }

    @Test
    void unfinishedAndAidedGamesDoNotCount() {
        SavedGame unfinished = saved(Records.duel("a1").game(), RED, HARD);
        SavedGame aided = saved(QUICK_WIN, RED, HARD, Aid.REVEAL);

        assertThat(Totals.of(List.of(unfinished, aided))).isEmpty();
    }

    private static SavedGame saved(Game game, Player one, Player two, Aid... aids) {
        return SavedGame.of(
                Path.of("game.txt"),
                Records.CHRISTMAS,
                new GameRecord(game, new Pair<>(one, two), new Seed(1), Set.of(aids), null, new Pair<>(0, 0)));
    }
}

package battleship.review;

import static battleship.game.Games.battle;
import static battleship.game.Games.fire;
import static battleship.game.Games.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.computer.Strategy;
import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Level;
import battleship.game.Move;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.habit.Finding;
import battleship.record.GameRecord;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games whose cause is known. {@code ReviewBenchmark} shows the same for more rules and more games. */
class VerdictTest {
    private static final Strategy NORMAL = Strategy.of(Level.NORMAL);

    /** Player 2 finds the destroyer in the least likely cell, and sinks it with no miss. */
    private static final Game FOUND_AT_ONCE =
            fire(battle(rules(12, 1, ShipType.DESTROYER), "a1 right", "a1 right"), "g1", "a1", "j1", "b1", "d1", "c1");

    private static Rules classic(int side) {
        return Preset.CLASSIC.rules().with(new Size(side, side));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 13})
    void aCharmedShootersWinIsLuck(int side) {
        List<Verdict> verdicts = SelfPlay.verdicts(SelfPlay.charmedGames(classic(side), NORMAL, 10, 1));

        assertThat(verdicts).isSubsetOf(Verdict.LUCK, Verdict.LUCK_OVER_SKILL, Verdict.SKILL_AND_LUCK);
        assertThat(verdicts).filteredOn(SelfPlay::creditsSkill).hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void theEasyPositionsThatLuckBringsAreNotTakenForSkill() {
        assertThat(SelfPlay.verdicts(SelfPlay.charmedGames(Preset.POLISH.rules(), NORMAL, 20, 129)))
                .filteredOn(SelfPlay::creditsSkill)
                .hasSizeLessThanOrEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 13})
    void aCarefulShootersWinOverBlindFireIsSkill(int side) {
        assertThat(SelfPlay.verdicts(SelfPlay.games(classic(side), NORMAL, FlawedShooter.RANDOM, 4, 129)))
                .allMatch(SelfPlay::creditsSkill);
    }

    @ParameterizedTest
    @CsvSource({"EASY, 10, 20", "NORMAL, 10, 20", "HARD, 10, 10", "NORMAL, 13, 10"})
    void betweenEqualShootersItIsSkillInOneGameOfFiveAtMost(Level level, int side, int games) {
        assertThat(SelfPlay.verdicts(SelfPlay.games(classic(side), level, level, games, 1)))
                .filteredOn(SelfPlay::creditsSkill)
                .hasSizeLessThanOrEqualTo(games / 5);
    }

    @ParameterizedTest
    @CsvSource({"EASY, turns=alternate", "NORMAL, spacing=apart", "NORMAL, turns=salvo", "NORMAL, sonar=2"})
    void anHonestShooterHasNoLuckOnAverage(Level level, String change) {
        List<Summary> games = SelfPlay.summaries(SelfPlay.changed(classic(10), change), Strategy.of(level), 20, 1);

        assertThat(SelfPlay.luckInStandardErrors(games)).isCloseTo(0, within(2.0));
    }

    @Test
    void theRivalsKnowledgeIsBlamedOnlyWhereTheRecordTellsIt() {
        Finding habit = new Finding.Repeating(false);
        GameRecord unknown = CoachedGames.betweenAnnAndBob(FOUND_AT_ONCE).with(Side.TWO, Player.computer(Level.RIVAL));
        GameRecord known = unknown.withRivalKnew(List.of(habit));
        Review review = Review.of(known, done -> {});

        assertThat(Verdict.of(unknown, review)).isEqualTo(Verdict.LUCK);
        assertThat(Verdict.of(known, review)).isEqualTo(Verdict.HABIT);
        assertThat(Verdict.HABIT.habit(known, review)).contains(habit);
        assertThat(Verdict.SKILL.habit(known, review)).isEmpty();
    }

    @Test
    void aResignationIsCalledOneThoughTheLoserWasAhead() {
        Game ahead = fire(battle(rules(9, 1, ShipType.DESTROYER), "c1 right", "c1 right"), "d1", "g1");

        assertThat(SelfPlay.verdicts(List.of(ahead.play(new Move.Resign(Side.ONE)))))
                .containsExactly(Verdict.RESIGNATION);
    }

    @Test
    void shipsThatWereInSightWereNotHitByLuck() {
        GameRecord fair = CoachedGames.betweenAnnAndBob(FOUND_AT_ONCE);
        GameRecord practice =
                new GameRecord(FOUND_AT_ONCE, fair.players(), fair.seed(), Set.of(Aid.REVEAL), null, fair.hints());

        assertThat(Verdict.of(practice, SelfPlay.review(FOUND_AT_ONCE))).isEqualTo(Verdict.PRACTICE);
    }
}

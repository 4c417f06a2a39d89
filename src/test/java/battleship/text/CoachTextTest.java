package battleship.text;

import static battleship.review.CoachedGames.WANDERING;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Move;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.record.GameRecord;
import battleship.review.CoachedGames;
import battleship.review.HitLead;
import battleship.review.MistakeKind;
import battleship.review.PlayerReview;
import battleship.review.Review;
import battleship.review.Summary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CoachTextTest {
    private static final Game WON_BY_ANN = Games.fire(WANDERING, "e3", "a1", "e1", "e3", "a4", "d4", "b4");

    private final CoachText coach = new CoachText(Translations.of(Language.EN));

    private static PlayerReview verdict(GameRecord record, Side side) {
        return PlayerReview.of(record, Review.of(record.game(), done -> {}), side);
    }

    private static PlayerReview verdict(Game game, Side side) {
        return verdict(CoachedGames.betweenAnnAndBob(game), side);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ONE | WON | SKILL | You won! Skill made the difference: you wasted about 4 shots fewer than your opponent.",
                "TWO | LOST | SKILL | You lost. Skill made the difference: you wasted about 4 shots more than your opponent.",
                "ONE | WON | LUCK | You won! Luck made the difference: it gave you about 1 hit more than your opponent.",
                "TWO | BEHIND | LUCK | The game stopped with you 2 hits behind. Luck made the difference: it gave your opponent about 1 hit more than you.",
                "ONE | AHEAD | NEITHER | The game stopped with you 2 hits ahead. Neither side had much more skill or luck than the other."
            })
    void theResultIsToldFromEachReadersSide(
            Side reader, PlayerReview.Standing standing, HitLead.Reason reason, String words) {
        HitLead lead = new HitLead(Side.ONE, 2, 3.6, 0.4, reason);
        assertThat(coach.result(
                        new PlayerReview(reader, standing, Optional.of(lead), new Summary(List.of()), 0, false)))
                .isEqualTo(words);
    }

    @Test
    void onlyAGameThatWasPlayedOutIsWonOrLost() {
        assertThat(verdict(WON_BY_ANN, Side.ONE).standing()).isEqualTo(PlayerReview.Standing.WON);
        assertThat(verdict(WON_BY_ANN, Side.TWO).standing()).isEqualTo(PlayerReview.Standing.LOST);
        assertThat(verdict(WANDERING.play(new Move.Resign(Side.TWO)), Side.TWO).standing())
                .isEqualTo(PlayerReview.Standing.AHEAD);
        assertThat(coach.result(verdict(Games.fire(WANDERING, "e3"), Side.ONE)))
                .isEqualTo("The game stopped with nobody ahead.");
    }

    @Test
    void hintsAreMentionedToWhoeverTookThem() {
        GameRecord hinted =
                CoachedGames.betweenAnnAndBob(WON_BY_ANN).withHint(Side.ONE).withHint(Side.ONE);
        assertThat(coach.result(verdict(hinted, Side.ONE))).endsWith("You took 2 hints.");
        assertThat(coach.result(verdict(hinted, Side.TWO))).doesNotContain("hint");
    }

    @Test
    void shipsThatWereInSightWereNotHitByLuck() {
        GameRecord record = CoachedGames.betweenAnnAndBob(WON_BY_ANN);
        GameRecord practice =
                new GameRecord(WON_BY_ANN, record.players(), record.seed(), Set.of(Aid.REVEAL), null, record.hints());
        assertThat(coach.result(verdict(practice, Side.ONE)))
                .contains("practice game")
                .doesNotContain("made the difference");
    }

    @Test
    void theCostliestHabitComesWithItsCostAndItsCure() {
        PlayerReview ann = verdict(WANDERING, Side.ONE);
        assertThat(coach.habit(ann))
                .matches("What cost you most: leaving a wounded ship \\(2 times, about \\d shots? wasted\\).");
        assertThat(coach.tip(ann)).isEqualTo("After a hit, fire next to it until the ship sinks.");
        assertThat(coach.entry(ann.summary().mistakes().get(0))).isEqualTo("Move 3, a1: wounded ship left");
    }

    @ParameterizedTest
    @EnumSource(MistakeKind.class)
    void everyKindOfMistakeHasItsWords(MistakeKind kind) {
        for (Language language : Language.values()) {
            assertThat(Stream.of("MistakeKind.", "habit.", "why.", "tip."))
                    .allMatch(prefix ->
                            Translations.of(language).sayIfWorded(prefix + kind).isPresent());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "e3 | e3: hit\\. Chance \\d+%: a top shot\\.",
                "e1 | e1: hit\\. Chance \\d+%: a good shot\\. Better: e3 \\(\\d+%\\)\\.",
                "a1 | a1: miss\\. Mistake: wounded ship left \\(\\d+%\\)\\. Better: e3 \\(\\d+%\\)\\.",
                "a4 | a4: hit\\. Lucky! Its chance was only \\d+%\\. Better: e3 \\(\\d+%\\)\\."
            })
    void aShotAfterAHitAtE2IsRated(String cell, String words) {
        Game game = Games.fire(CoachedGames.battle(Turns.AGAIN), "e2", cell);
        assertThat(new ReviewText(coach.texts())
                        .rating(Review.of(game, done -> {}).ratings(1).get(0)))
                .matches(words);
    }
}

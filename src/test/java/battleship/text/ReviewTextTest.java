package battleship.text;

import static battleship.review.CoachedGames.WANDERING;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Typist;
import battleship.flow.settings.Language;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Player;
import battleship.game.Preset;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.record.Autosave;
import battleship.record.GameRecord;
import battleship.review.CellRating;
import battleship.review.CoachedGames;
import battleship.review.MistakeKind;
import battleship.review.Review;
import battleship.review.SelfPlay;
import battleship.review.ShotReview;
import battleship.review.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewTextTest {
    private static String page(GameRecord record) {
        return new Typist(CoachedGames.reviewOf(record, Language.EN), Autosave.off()).spoken();
    }

    private static String page(Game game) {
        return page(CoachedGames.betweenAnnAndBob(game));
    }

    @Test
    void theTipNamesTheShotAndTheBetterCell() {
        assertThat(page(WANDERING))
                .containsSubsequence(
                        "Ann won because Bob resigned.",
                        "Tip for Ann",
                        "After a hit, stay close",
                        "At move 3 you fired at a1",
                        "e3 was better")
                .doesNotContain("Tip for Bob");
    }

    @Test
    void hintsAreCountedWhereAnyWasTaken() {
        assertThat(page(CoachedGames.betweenAnnAndBob(WANDERING)
                        .withHint(Side.ONE)
                        .withHint(Side.ONE)))
                .contains("Hints. Ann: 2. Bob: 0.");
        assertThat(page(WANDERING)).doesNotContain("Hints");
    }

    @Test
    void theComputerGetsNoGrade() {
        GameRecord record = CoachedGames.betweenAnnAndBob(WANDERING).with(Side.TWO, Player.computer(Level.EASY));
        ShotReview wandering = Review.of(record, done -> {}).ratings(3).get(0);

        assertThat(page(record)).containsPattern("Skill. Ann: \\d+ of 100. Finds");
        assertThat(new ReviewText(Translations.of(Language.EN)).rating(wandering))
                .matches("e4: miss. Chance \\d+%.");
    }

    @Test
    void poorShotsThatHitEarnNoPraise() {
        assertThat(page(Games.fire(CoachedGames.battle(Turns.AGAIN), "e1", "a4")))
                .contains("None this time")
                .doesNotContain("Well played");
    }

    @Test
    void aFlawlessPlayerIsPraised() {
        assertThat(page(SelfPlay.games(Preset.CLASSIC.rules(), Level.HARD, Level.EASY, 1, 1)
                        .get(0)))
                .contains("Well played!");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyVerdictGradeAndKindOfMistakeHasItsWords(Language language) {
        List<String> keys = new ArrayList<>();
        Stream.of(Verdict.values()).forEach(verdict -> keys.add("verdict." + verdict));
        Stream.of(CellRating.Grade.values())
                .forEach(grade -> keys.addAll(List.of("rating." + grade, "retry." + grade)));
        Stream.of(MistakeKind.values())
                .forEach(kind -> keys.addAll(List.of("MistakeKind." + kind, "why." + kind, "tip." + kind)));

        assertThat(Translations.loadAll(language).stringPropertyNames()).containsAll(keys);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "e3 | e3: hit. Chance N: a top shot.",
                "e1 | e1: hit. Chance N: a weak shot. Better: e3 (N).",
                "a1 | a1: miss. Mistake: hit not followed up (N). Better: e3 (N).",
                "a4 | a4: hit. Lucky! Its chance was only N. Better: e3 (N)."
            })
    void aShotAfterAHitAtE2IsRated(String cell, String words) {
        Game game = Games.fire(CoachedGames.battle(Turns.AGAIN), "e2", cell);
        String rating = new ReviewText(Translations.of(Language.EN))
                .rating(SelfPlay.review(game).ratings(1).get(0));

        assertThat(rating.replaceAll("\\d+%", "N")).isEqualTo(words);
    }

    @Test
    void noBetterCellIsNamedForAShotThatWasNearlyAsGood() {
        Game game = Games.fire(Games.battle(Games.rules(9, 1, ShipType.CARRIER), "a1 right", "a1 right"), "d1");

        assertThat(new ReviewText(Translations.of(Language.EN))
                        .rating(SelfPlay.review(game).ratings(0).get(0)))
                .isEqualTo("d1: hit. Chance 80%: a good shot.");
    }
}

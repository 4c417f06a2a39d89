package battleship.text;

import static battleship.review.CoachedGames.WANDERING;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Typist;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.game.Aid;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Preset;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.record.GameRecord;
import battleship.record.store.Autosave;
import battleship.review.CoachedGames;
import battleship.review.MistakeKind;
import battleship.review.Review;
import battleship.review.SelfPlay;
import battleship.review.Summary;
import battleship.review.Verdict;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoachTextTest {
    private static final Game WON_BY_ANN = Games.fire(WANDERING, "e3", "a1", "e1", "e3", "a4", "d4", "b4");

    private final CoachText coach = new CoachText(Translations.of(Language.EN));

    private static View.Advice advice(GameRecord record) {
        return (View.Advice) new Typist(CoachedGames.reviewOf(record, Language.EN), Autosave.off())
                .scene()
                .view();
    }

    private static View.Advice advice(Game game) {
        return advice(CoachedGames.betweenAnnAndBob(game));
    }

    private String result(View.Advice advice, Side side) {
        return coach.result(advice.players().get(side.ordinal()), advice.verdict());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ONE | 3.6 | 2 | -9 | Skill made the difference: it was worth about 4 shots to Ann.",
                "TWO | -5 | 6 | 3 | Hiding made the difference, in favour of Bob.",
                "ONE | 0 | 0 | 1.2 | Luck made the difference, in favour of Ann.",
                "ONE | 0.9 | 0 | -2 | Neither skill, hiding nor luck made much difference."
            })
    void theVerdictNamesTheLeadersGreatestEdge(Side leader, double skill, double hiding, double luck, String words) {
        Pair<Verdict.Gains> gains =
                Pair.of(side -> side == leader ? new Verdict.Gains(skill, hiding, luck) : new Verdict.Gains(0, 0, 0));
        assertThat(coach.verdict(
                        new Verdict(Optional.of(leader), 2, gains, 2, false, false),
                        advice(WANDERING).boards()))
                .isEqualTo(words);
    }

    @Test
    void onlyAGameThatWasPlayedOutIsWonOrLost() {
        assertThat(result(advice(WON_BY_ANN), Side.ONE))
                .matches(
                        "You won! Skill: \\d+ of 100 \\(searching \\d+, finishing \\d+\\)\\.|You won! Skill: \\d+ of 100\\.");
        assertThat(result(advice(WON_BY_ANN), Side.TWO)).startsWith("You lost.");
        assertThat(result(advice(WANDERING), Side.TWO)).startsWith("The game stopped with you 1 hit ahead.");
        assertThat(result(advice(Games.fire(WANDERING, "e3")), Side.ONE))
                .startsWith("The game stopped with nobody ahead.");
    }

    @Test
    void hintsAreMentionedToWhoeverTookThem() {
        View.Advice hinted = advice(
                CoachedGames.betweenAnnAndBob(WON_BY_ANN).withHint(Side.ONE).withHint(Side.ONE));
        assertThat(result(hinted, Side.ONE)).endsWith("You took 2 hints.");
        assertThat(result(hinted, Side.TWO)).doesNotContain("hint");
    }

    @Test
    void shipsThatWereInSightWereNotHitByLuck() {
        GameRecord record = CoachedGames.betweenAnnAndBob(WON_BY_ANN);
        View.Advice practice = advice(
                new GameRecord(WON_BY_ANN, record.players(), record.seed(), Set.of(Aid.REVEAL), null, record.hints()));
        assertThat(coach.verdict(practice.verdict(), practice.boards())).contains("practice game");
        assertThat(practice.verdict().cause()).isEmpty();
    }

    @Test
    void theFlawComesWithItsCostAnExampleAndItsCure() {
        Summary ann = advice(WANDERING).players().get(0).summary();
        assertThat(coach.flaw(ann))
                .matches("To work on: leaving a wounded ship \\(2 times, about \\d shots? wasted\\)\\. "
                        + "At move 3, a1 had a chance of \\d% and another cell \\d\\d%\\.");
        assertThat(coach.tip(ann)).isEqualTo("After a hit, fire next to it until the ship sinks.");
        assertThat(coach.entry(ann.mistakes().get(0))).isEqualTo("Move 3, a1: wounded ship left");
    }

    /** Ann misses with each of these shots, and so does Bob. */
    private static Summary searching(String cells) {
        String fleet = "a10 right, f10 right, a9 right, e9 right, i9 right";
        Game game = Games.battle(Preset.CLASSIC.rules(), fleet, fleet);
        for (String cell : cells.split(" ")) {
            game = Games.fire(game, cell, cell);
        }
        return Review.of(game, done -> {}).summary(Side.ONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a1 c1 e1 g1 i1 b2 d2 f2 h2 j2 a3 c3 e3 g3 i3",
                "b1 d1 f1 h1 j1 a2 c2 d2 g2 i2 b3 d3",
                "a1 d1 g1 j1 b2 e2 h2 c3 f3 i3"
            })
    void aPatternIsPraisedAndNeverCalledRandom(String cells) {
        Summary ann = searching(cells);
        assertThat(coach.flaw(ann)).doesNotContain("random");
        assertThat(coach.tip(ann))
                .startsWith("Your search pattern is good.")
                .contains("rim")
                .doesNotContain("chessboard");
    }

    @Test
    void aListedShotHasTheNameThatTheReplayGivesIt() {
        Summary ann = searching("a1 c1 e1 g1 i1 b2 d2 f2 h2 j2 a3 c3 e3 g3 i3");
        ReviewText replay = new ReviewText(coach.texts());

        assertThat(ann.toLookAt()).map(coach::entry).containsExactly("Move 1, a1: on the rim");
        assertThat(replay.rating(ann.ratings().get(0))).contains("on the rim");
        assertThat(ann.flaw().orElseThrow().shots()).map(replay::rating).noneMatch(words -> words.contains("good"));
    }

    @Test
    void poorShotsThatHitEarnNoPraise() {
        Game game = Games.fire(CoachedGames.battle(Turns.AGAIN), "e1", "a4");
        assertThat(coach.flaw(Review.of(game, done -> {}).summary(Side.ONE))).contains("only because");
    }

    @Test
    void aFlawlessPlayerIsPraised() {
        Game game = SelfPlay.games(Preset.CLASSIC.rules(), Level.HARD, Level.EASY, 1, 1)
                .get(0);
        Summary hard = Review.of(game, done -> {}).summary(Side.ONE);
        assertThat(coach.flaw(hard)).isEqualTo("You made no mistake. Well played!");
        assertThat(coach.tip(hard)).isEmpty();
        assertThat(coach.best(hard))
                .isEqualTo("Your best stretch: " + hard.shots() + " strong shots in a row, from move 1.");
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

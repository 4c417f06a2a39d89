package battleship.screen;

import static battleship.review.CoachedGames.WANDERING;
import static battleship.terminal.input.Input.Key.DOWN;
import static battleship.terminal.input.Input.Key.ENTER;
import static battleship.terminal.input.Input.Key.ESCAPE;
import static battleship.terminal.input.Input.Key.RIGHT;
import static battleship.terminal.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.record.GameRecord;
import battleship.record.store.Autosave;
import battleship.review.CoachedGames;
import battleship.review.PlayerReview;
import battleship.review.SelfPlay;
import battleship.review.ShotReview;
import battleship.terminal.input.Input;
import battleship.text.CoachText;
import battleship.text.ReviewText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewPagesTest {
    private static Tester reviewing(GameRecord record, Language language) {
        return new Tester(CoachedGames.reviewOf(record, language), Autosave.off(), Tester.COLOUR);
    }

    private static Tester reviewing(Game game) {
        return reviewing(CoachedGames.betweenAnnAndBob(game), Language.EN);
    }

    private static Tester replaying(Game unfinished) {
        return new Tester(
                CoachedGames.replayOf(CoachedGames.betweenAnnAndBob(unfinished), Language.EN),
                Autosave.off(),
                Tester.COLOUR);
    }

    private static Game playedByEasy(Preset preset) {
        return SelfPlay.games(preset.rules(), Level.EASY, Level.EASY, 1, 5).get(0);
    }

    /** The words that stand in those columns, as if they were on one line. */
    private static String wordsIn(Tester tester, int from, int to) {
        return tester.screen()
                .lines()
                .map(row -> TextLayout.pad(row, to).substring(from, to).strip())
                .filter(row -> !row.isEmpty())
                .collect(Collectors.joining(" "));
    }

    @Test
    void aListedMistakeOpensByAClickOrByTheArrows() {
        assertThat(reviewing(WANDERING).click("Move 5, a3").screen()).contains("Ann: mistake 2 of 2");
        assertThat(reviewing(WANDERING).send(UP, ENTER).screen()).contains("Bob: mistake 1 of 1");
    }

    @Test
    void theExampleIsDrawnWhereItFitsWithoutItsAnswer() {
        Tester tester = reviewing(WANDERING);

        assertThat(tester.screen()).doesNotContain(" a  b  c  d  e");
        assertThat(tester.resize(140, 30).screen()).contains(" a  b  c  d  e").doesNotContain("e3");
    }

    @Test
    void anExampleThatIsNoMistakeOpensItsMove() {
        Game start = Games.battle(Games.rules(5, 5, ShipType.TORPEDO_BOAT), "a1 right", "c3 right");
        Tester tester = reviewing(Games.fire(start, "c1", "a1", "a3", "e5", "c5", "e3", "e3", "b1"));
        ShotReview example = ((View.Advice) tester.scene().view())
                .players()
                .get(0)
                .summary()
                .flaw()
                .orElseThrow()
                .example();

        assertThat(example.mistake()).isEmpty();
        assertThat(tester.click(" Move " + (example.volley() + 1) + ", "
                                + example.shot().cell())
                        .screen())
                .contains("Move " + (example.volley() + 1) + " of 8: Ann fires");
    }

    @Test
    void aCellIsTriedByAClickOrByTheArrows() {
        Tester tester = reviewing(WANDERING).click("Next mistake");
        assertThat(tester.click(Side.TWO, "a2").screen()).contains("a2 is a poor shot");
        assertThat(tester.send(RIGHT, RIGHT, RIGHT, RIGHT, DOWN, ENTER).screen())
                .contains("Yes! e3");
        assertThat(tester.send(ENTER).screen()).contains("Ann: mistake 2 of 2");
        assertThat(tester.send(ESCAPE).question()).isEqualTo(Question.ADVICE);
    }

    @Test
    void anUnfinishedGameShowsNoChance() {
        Tester tester = replaying(WANDERING);

        assertThat(tester.type("5").screen())
                .contains("a3: miss", "rated once the game")
                .doesNotContain("%", "e3", "istake");
        assertThat(tester.type("summary").screen()).contains("1 hit in 3 shots").doesNotContain("%", "istake");
    }

    @Test
    void aStrayEnterDoesNotGiveTheBestAway() {
        Tester tester = reviewing(WANDERING).click("Next mistake").send(ENTER);
        assertThat(tester.screen()).contains("Aim first").doesNotContain("e3", "%");
        assertThat(tester.click("Show the best").screen()).contains("The best was e3");
    }

    @ParameterizedTest
    @CsvSource({"60, 20", "80, 24"})
    void everyShotOfASalvoCanBeRead(int columns, int rows) {
        Game game = playedByEasy(Preset.SALVO);
        Tester tester = reviewing(game).resize(columns, rows).type("2");
        for (Coordinate cell : game.volleys().get(1).cells()) {
            assertThat(tester.screen()).contains(" " + cell + ": ");
            tester.send(DOWN);
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void nothingIsCutOffAt80x24(Language language) {
        Tester tester = reviewing(
                CoachedGames.betweenAnnAndBob(playedByEasy(Preset.CLASSIC)).withHint(Side.ONE), language);
        CoachText coach = new CoachText(Translations.of(language));
        View.Advice advice = (View.Advice) tester.scene().view();
        PlayerReview ann = advice.players().get(0);
        String verdict = coach.verdict(advice.verdict(), advice.boards());
        assertThat(wordsIn(tester, 0, 80)).contains(verdict);
        assertThat(wordsIn(tester, 1, 39))
                .contains(
                        coach.result(ann, advice.verdict()),
                        coach.flaw(ann.summary()),
                        coach.tip(ann.summary()),
                        coach.best(ann.summary()));

        for (int left = ann.summary().mistakes().size(); left > 0; left--) {
            View.Mistake solved =
                    (View.Mistake) tester.type("mistake", "best").scene().view();
            assertThat(wordsIn(tester, tester.frame().grids().get(0).cells().right() + 1, 80))
                    .contains(coach.mistake(solved), coach.reply(solved));
            assertThat(tester.screen()).doesNotContain("…");
        }

        View.ReviewSummary summary =
                (View.ReviewSummary) tester.type("summary").scene().view();
        ReviewText figures = new ReviewText(coach.texts());
        assertThat(wordsIn(tester, 1, 39))
                .contains(figures.shooting(summary, Side.ONE))
                .contains(figures.hiding(summary, Side.ONE));
        assertThat(wordsIn(tester, 0, 80))
                .contains(verdict, figures.footnote(summary))
                .doesNotContain("…");
    }

    @ParameterizedTest
    @CsvSource({"SALVO, 9", "POLISH, 50"})
    void randomKeysShowNoFleetOrHeatMapOfAnUnfinishedGame(Preset preset, int volleys) {
        Game unfinished = playedByEasy(preset).positions().get(volleys);
        Set<Question> met = afterRandomKeys(() -> replaying(unfinished), volleys, tester -> {
            for (Side side : Side.values()) {
                assertThat(tester.board(side).fleet()).isNull();
                assertThat(tester.board(side).heat()).isNull();
            }
        });
        assertThat(met).containsOnly(Question.REPLAY, Question.REVIEW);
    }

    @ParameterizedTest
    @CsvSource({"SALVO, 9", "POLISH, 50"})
    void randomKeysShowNoHeatMapTooSoon(Preset preset, int volleys) {
        Game game = playedByEasy(preset).positions().get(volleys);
        Set<Question> met = afterRandomKeys(() -> reviewing(game), volleys, tester -> {
            for (Side side : Side.values()) {
                assertThat(
                                tester.question() == Question.RETRY
                                        ? tester.board(side).heat()
                                        : null)
                        .isNull();
            }
        });
        assertThat(met)
                .contains(Question.ADVICE, Question.REPLAY, Question.RETRY, Question.RETRY_SOLVED, Question.REVIEW);
    }

    /** Returns the questions that were met. */
    private static Set<Question> afterRandomKeys(Supplier<Tester> opening, int seed, Consumer<Tester> check) {
        List<String> words = List.of(
                "mistake",
                "mistake",
                "best",
                "other",
                "advice",
                "summary",
                "previous",
                "first",
                "help",
                "look",
                "e5",
                "z0",
                "7",
                "mistake 7");
        List<Input.Key> keys = List.of(Input.Key.values());
        SplittableRandom random = new SplittableRandom(seed);
        Set<Question> met = EnumSet.noneOf(Question.class);
        Tester tester = opening.get();
        for (int step = 0; step < 400; step++) {
            switch (random.nextInt(5)) {
                case 0 -> tester.resize(random.nextInt(60, 130), random.nextInt(20, 36));
                case 1 -> tester.send(keys.get(random.nextInt(keys.size())));
                case 2 ->
                    tester.send(new Input.Mouse(Input.Mouse.Action.CLICK, random.nextInt(80), random.nextInt(24)));
                default -> tester.type(words.get(random.nextInt(words.size())));
            }
            tester = tester.question() == Question.FAREWELL ? opening.get() : tester;
            met.add(tester.question());
            check.accept(tester);
        }
        return met;
    }
}

package battleship.screen;

import static battleship.review.CoachedGames.WANDERING;
import static battleship.terminal.Input.Key.DOWN;
import static battleship.terminal.Input.Key.ENTER;
import static battleship.terminal.Input.Key.ESCAPE;
import static battleship.terminal.Input.Key.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.report.ReviewReport;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.game.Coordinate;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Preset;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.record.Autosave;
import battleship.record.GameRecord;
import battleship.review.CoachedGames;
import battleship.review.SelfPlay;
import battleship.review.Summary;
import battleship.screen.art.Area;
import battleship.screen.board.Grid;
import battleship.terminal.Input;
import battleship.text.ReviewText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Palette;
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
                .map(row -> TerminalText.pad(row, to).substring(from, to).strip())
                .filter(row -> !row.isEmpty())
                .collect(Collectors.joining(" "));
    }

    @Test
    void theMovesAndEachPlayersMistakesAreOneKeyAway() {
        assertThat(reviewing(WANDERING).send(ENTER).screen()).contains("Move 1 of 6: Ann fires");
        assertThat(reviewing(WANDERING).click("Next mistake").screen()).contains("Ann: mistake 1 of 2");
        assertThat(reviewing(WANDERING)
                        .click("Other player")
                        .click("Next mistake")
                        .screen())
                .contains("Bob: mistake 1 of 1");
    }

    @ParameterizedTest
    @CsvSource({"60, 20", "80, 24", "120, 30"})
    void theWholePageIsInSightInEveryLanguage(int columns, int rows) {
        GameRecord record = CoachedGames.betweenAnnAndBob(playedByEasy(Preset.CLASSIC));
        for (Language language : Language.values()) {
            Tester tester = reviewing(record, language).resize(columns, rows);
            View.Overview view = (View.Overview) tester.scene().view();
            ReviewReport report = new ReviewReport(Translations.of(language), view);
            Grid ocean = tester.grid(Side.TWO);
            Area shot = ocean.areaOf(view.lesson().shot().cell());
            Area better = ocean.areaOf(view.lesson().bestCell());

            assertThat(ocean.isWhole()).isTrue();
            assertThat(tester.frame().canvas().glyphsOf(shot)).contains("?");
            assertThat(tester.frame().canvas().glyphsOf(better)).contains("!");
            assertThat(tester.frame().hitMap().list().hidden()).isZero();
            assertThat(wordsIn(tester, 0, columns))
                    .contains(report.verdict(), report.footnote())
                    .doesNotContain("…");
        }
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
        assertThat(tester.type("summary").screen())
                .contains("Ann ×1", "3 shots")
                .doesNotContain("%", "istake");
    }

    @ParameterizedTest
    @CsvSource({"60, 20", "80, 24", "120, 30"})
    void theRaceChartsLabelLeavesTheLineOfAPlayerWithNoHitsWhole(int columns, int rows) {
        Game game = Games.fire(CoachedGames.battle(Turns.ALTERNATE), "e2", "e4", "a1", "d4", "a3");
        Tester tester = replaying(game).resize(columns, rows).type("summary");
        List<String> lines = tester.screen().lines().toList();
        String labelRow = lines.stream()
                .filter(line -> line.endsWith("3 shots"))
                .reduce((upper, lower) -> lower)
                .orElseThrow();
        int x = labelRow.length() - 1;
        int y = lines.indexOf(labelRow) - 1;

        assertThat(tester.screen()).contains("Bob ×0");
        assertThat(tester.frame().canvas().glyph(x, y)).isEqualTo("▄");
        assertThat(tester.frame().canvas().ink(x, y).foreground()).isEqualTo(Palette.of(Side.TWO));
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
    void noMistakeIsCutOffAt80x24(Language language) {
        Tester tester = reviewing(
                CoachedGames.betweenAnnAndBob(playedByEasy(Preset.CLASSIC)).withHint(Side.ONE), language);
        ReviewText coach = new ReviewText(Translations.of(language));
        Summary ann = ((View.Overview) tester.scene().view()).summaries().one();

        for (int left = ann.mistakes().size(); left > 0; left--) {
            View.Mistake solved =
                    (View.Mistake) tester.type("mistake", "best").scene().view();
            assertThat(wordsIn(tester, tester.frame().grids().get(0).cells().right() + 1, 80))
                    .contains(coach.mistake(solved), coach.reply(solved));
            assertThat(tester.screen()).doesNotContain("…");
        }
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

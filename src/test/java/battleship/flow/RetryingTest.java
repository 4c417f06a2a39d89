package battleship.flow;

import static battleship.game.Games.cell;
import static battleship.review.CoachedGames.WANDERING;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Board;
import battleship.flow.settings.Language;
import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Player;
import battleship.game.Side;
import battleship.game.Turns;
import battleship.record.Autosave;
import battleship.record.GameRecord;
import battleship.review.CoachedGames;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RetryingTest {
    private static Typist reviewing(GameRecord record) {
        return new Typist(CoachedGames.reviewOf(record, Language.EN), Autosave.off());
    }

    private static Typist reviewing(Game game) {
        return reviewing(CoachedGames.betweenAnnAndBob(game));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mistake | Ann: mistake 1 of 2 (move 3)",
                "mistake,mistake | Ann: mistake 2 of 2 (move 5)",
                "mistake,,, | Ann: mistake 2 of 2 (move 5)",
                "mistake,next,previous,previous | Ann: mistake 1 of 2 (move 3)",
                "mistake,mistake,mistake,mistake | Bob: mistake 1 of 1 (move 4)",
                "other,mistake | Bob: mistake 1 of 1 (move 4)",
                "mistake,other | Bob: mistake 1 of 1 (move 4)",
                "mistake 5 | Ann: mistake 2 of 2 (move 5)",
                "mistake,mistake 4 | Bob: mistake 1 of 1 (move 4)",
                "2,mistake | Bob: mistake 1 of 1 (move 4)",
                "5,mistake | Ann: mistake 2 of 2 (move 5)",
                "6,mistake | Bob: mistake 1 of 1 (move 4)",
                "summary,mistake | Ann: mistake 1 of 2 (move 3)"
            })
    void goesThroughOnePlayersMistakes(String lines, String heading) {
        assertThat(reviewing(WANDERING).type(lines.split(",", -1)).shown()).contains(heading);
    }

    @Test
    void theLastMistakeLeadsToTheAdviceAndBackToWhereTheyWereOpened() {
        Typist learner = reviewing(WANDERING).type("mistake 5", "mistake");
        assertThat(learner.question()).isEqualTo("ask.ADVICE");
        assertThat(learner.told()).isEqualTo("That was your last mistake.");
        assertThat(learner.type("6", "mistake", "other", "back").asked()).isEqualTo("Move 6 of 6:");
    }

    @Test
    void aCellIsJudgedWhileTheBestStaysHidden() {
        Typist learner = reviewing(WANDERING).type("mistake");
        assertThat(learner.drawn(Side.TWO)).startsWith("?.... ....X ..... .....");
        assertThat(learner.shown())
                .contains("You fired at a1.")
                .doesNotContain("The best was", "poor shot", "good shot");
        assertThat(learner.type("a2").shown()).contains("a2 is a poor shot. A wounded ship was waiting to be sunk.");
        assertThat(learner.type("e1").shown())
                .containsPattern("e1 is a weak shot \\(chance \\d+%\\). The wounded ship more likely");
        assertThat(learner.boards().focused().heat()).isNull();
        assertThat(learner.openFleets()).containsExactly(Side.ONE);
    }

    @Test
    void findingTheBestShowsTheHeatMap() {
        Typist learner = reviewing(WANDERING).type("mistake", "e3");
        String chance = learner.texts().name(learner.boards().focused().bestChance());
        assertThat(learner.shown()).contains("Yes! e3 is a top shot, with a chance of " + chance + ".");
        assertThat(learner.question()).isEqualTo("ask.RETRY_SOLVED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "best", "hint", "heat"})
    void theBestIsShownOnRequestWithTheFiguresOfTheHeatMap(String request) {
        Typist learner = reviewing(WANDERING).type("mistake", request);
        Board target = learner.boards().focused();
        assertThat(learner.shown())
                .contains(learner.text(
                        "retry.solution", "e3", target.chanceAt(cell("e3")), "a1", target.chanceAt(cell("a1"))));
    }

    @ParameterizedTest
    @CsvSource({
        "e2, already been fired at",
        "z9, outside the ocean",
        "a2 a3, one cell at a time",
        "mistake 1, no mistake of yours",
        "what, A cell is"
    })
    void anAnswerThatCannotBeTriedCostsNothing(String line, String reason) {
        Typist learner = reviewing(WANDERING).type("mistake", "a2");
        List<Object> before = learner.state();
        assertThat(learner.type(line).told()).contains(reason);
        assertThat(learner.state()).isEqualTo(before);
    }

    @Test
    void eachMistakeOfASalvoIsTriedByItself() {
        Typist learner = reviewing(Games.fire(CoachedGames.battle(Turns.SALVO), "e2 c2", "a1 b1", "a1 a3"));
        assertThat(learner.press(new Intent.Retry(3, cell("a3"))).shown()).contains(learner.text("retry.fired", "a3"));
        assertThat(learner.type("a1").told()).contains("already in this salvo");
    }

    @Test
    void theComputerIsNotCoached() {
        Typist learner =
                reviewing(CoachedGames.betweenAnnAndBob(WANDERING).with(Side.TWO, Player.computer(Level.EASY)));
        assertThat(learner.shown()).contains("Tip for Ann");
        learner.type("mistake 4").assertTold("noMistakeInMove");
        assertThat(learner.type("2", "mistake").shown()).contains("Ann: mistake");
        learner.type("other").assertTold("notNow");
    }

    @Test
    void aGameWithoutAMistakeOffersNone() {
        Typist learner = reviewing(Games.fire(CoachedGames.battle(Turns.ALTERNATE), "c5"));
        assertThat(learner.scene().prompt().commands()).doesNotContain(Command.MISTAKE);
        learner.type("mistake").assertTold("noMistake");
    }
}

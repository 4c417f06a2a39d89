package battleship.screen;

import static battleship.terminal.input.Input.Key.BACKSPACE;
import static battleship.terminal.input.Input.Key.DOWN;
import static battleship.terminal.input.Input.Key.END;
import static battleship.terminal.input.Input.Key.ENTER;
import static battleship.terminal.input.Input.Key.ESCAPE;
import static battleship.terminal.input.Input.Key.LEFT;
import static battleship.terminal.input.Input.Key.RIGHT;
import static battleship.terminal.input.Input.Key.TAB;
import static battleship.terminal.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Question;
import battleship.game.Games;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.terminal.input.Input;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class KeysTest {
    private static final Size SMALL = new Size(5, 5);

    private static Input[] times(int count, Input key) {
        return Collections.nCopies(count, key).toArray(Input[]::new);
    }

    @Test
    void arrowsAndEnterAloneLeadFromTheWelcomeToAWinner() {
        Tester tester = Tester.of(Tester.english())
                .send(ENTER)
                .send(times(7, LEFT))
                .send(times(9, UP))
                .send(ENTER);
        assertThat(tester.screen()).contains("too long to fit on 3x1");
        tester.send(UP, UP, UP, LEFT, UP, LEFT, UP, LEFT, UP, LEFT);
        assertThat(tester.screen()).contains("The fleet fits: 2 of the 3 cells");
        tester.send(ENTER, ENTER, ENTER, ENTER, RIGHT, ENTER, ENTER);
        tester.send(RIGHT, ENTER, LEFT, ENTER, RIGHT, ENTER);
        assertThat(tester.screen()).contains("Player 1 wins!");
        assertThat(tester.send(ENTER).question()).isEqualTo(Question.PLACE);
    }

    @Test
    void theWelcomeScreenChangesLanguageRulesAndOpponentInPlace() {
        Tester tester = Tester.of(Tester.english()).send(UP, RIGHT, UP, LEFT, UP, LEFT);
        assertThat(tester.screen()).contains("Bonjour et bienvenue", "salve", "ordinateur (difficile)");
    }

    @Test
    void theGhostTurnsAndSaysAtOnceWhyItsPlaceIsIllegal() {
        Tester tester = Tester.of(Tester.english()).startWithDefaults().send(END);
        assertThat(tester.screen()).contains("would stick out", "!!");
        assertThat(tester.send(TAB).screen()).doesNotContain("would stick out", "!!");
        assertThat(tester.send(ENTER).board(Side.ONE).fleet().ships())
                .containsExactly(new Ship(ShipType.CARRIER, Games.cell("j1"), true));
    }

    @Test
    void enterFiresOnlyAfterAimingInThisTurn() {
        Tester tester = Tester.inSmallBattle(SMALL, Turns.ALTERNATE).send(ENTER);
        assertThat(tester.screen()).contains("Aim first");
        assertThat(tester.shots()).isZero();
        assertThat(tester.send(RIGHT).hurried().send(times(5, ENTER)).shots()).isEqualTo(1);
    }

    @Test
    void theEnterThatWinsDoesNotAlsoStartTheRematch() {
        Tester tester =
                Tester.inSmallBattle(SMALL, Turns.AGAIN).type("d4", "b2").send(DOWN);
        assertThat(tester.hold(ENTER).question()).isEqualTo(Question.REMATCH);
        assertThat(tester.calm().send(ENTER).question()).isEqualTo(Question.PLACE);
    }

    @Test
    void aHeldArrowStopsAtTheEdgeAndAFreshOneReachesTheMenu() {
        Tester tester = Tester.inSmallBattle(SMALL, Turns.ALTERNATE)
                .hurried()
                .send(times(9, DOWN))
                .calm();
        assertThat(tester.frame().desk().cursor()).isEqualTo(Games.cell("a5"));
        assertThat(tester.send(DOWN, ENTER).question()).isEqualTo(Question.MENU);
    }

    @Test
    void closingTheMenuShowsTheBoardAgain() {
        Tester tester = Tester.inSmallBattle(SMALL, Turns.ALTERNATE).type("b2").send(ESCAPE, ESCAPE);
        String board = tester.screen();
        assertThat(tester.send(ESCAPE).screen()).contains("Player menu");
        assertThat(tester.send(ENTER).screen())
                .isEqualTo(board)
                .contains("Target: Player 1")
                .doesNotContain("Player menu");
    }

    @Test
    void aSalvoCanBeChangedUntilItIsFired() {
        Tester tester = Tester.inSmallBattle(SMALL, Turns.SALVO).send(RIGHT, ENTER, RIGHT, ENTER);
        assertThat(tester.question()).isEqualTo(Question.SALVO_READY);
        tester.send(LEFT, ENTER, DOWN, ENTER, ENTER);
        assertThat(tester.board(Side.TWO).lastShots()).isEqualTo(Games.cells("c1 b2"));
    }

    @Test
    void typedTextCanBeCorrectedOrErased() {
        Tester tester = Tester.inSmallBattle(SMALL, Turns.ALTERNATE);
        tester.send(new Input.Text("a1"), ESCAPE, new Input.Text("b9"), BACKSPACE, new Input.Text("2"), ENTER);
        assertThat(tester.board(Side.TWO).lastShots()).isEqualTo(Games.cells("b2"));
    }

    @Test
    void anOverlongLineIsRefusedAndTheNextOneIsRead() {
        Tester tester = Tester.of(Tester.english())
                .send(times(70, new Input.Text(" ".repeat(1000))))
                .type("y");
        assertThat(tester.screen()).contains("too long");
        assertThat(tester.type("y").question()).isEqualTo(Question.SIZE);
    }

    @Test
    void aReplayPlaysByItselfUntilAKeyStopsIt() {
        Tester tester = Tester.inSmallBattle(SMALL, Turns.AGAIN).type("d4", "b2", "b3", "replay", "play");
        assertThat(tester.waitUntil(900).screen()).contains("Move 2 of 3");
        assertThat(tester.hurried().send(ENTER).waitUntil(5000).screen()).contains("Move 2 of 3");
        assertThat(tester.send(LEFT).screen()).contains("Move 1 of 3");
        assertThat(tester.send(END).screen()).contains("Skill:", "The race");
    }
}

package battleship.screen;

import static battleship.terminal.Input.Key.BACKSPACE;
import static battleship.terminal.Input.Key.DOWN;
import static battleship.terminal.Input.Key.END;
import static battleship.terminal.Input.Key.ENTER;
import static battleship.terminal.Input.Key.ESCAPE;
import static battleship.terminal.Input.Key.HOME;
import static battleship.terminal.Input.Key.LEFT;
import static battleship.terminal.Input.Key.RIGHT;
import static battleship.terminal.Input.Key.TAB;
import static battleship.terminal.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Message;
import battleship.flow.scene.Question;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.game.Games;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.terminal.Input;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest {
    private static final Input SPACE = new Input.Text(" ");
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
        assertThat(tester.send(ENTER).screen()).doesNotContain("See both fleets");
        assertThat(tester.send(ENTER).question()).isEqualTo(Question.PLACE);
    }

    @Test
    void theWelcomeScreenChangesLanguageRulesAndOpponentInPlace() {
        Tester tester = Tester.of(Tester.english()).send(UP, RIGHT, UP, UP, LEFT, UP, RIGHT, RIGHT);
        assertThat(tester.screen()).contains("Bonjour et bienvenue", "salve", "ordinateur (facile)");
    }

    @Test
    void theShipInHandStopsAtTheRimAndSaysAtOnceWhyItsPlaceIsIllegal() {
        Tester tester = Tester.of(Tester.english()).startWithDefaults().send(END, ENTER);
        assertThat(tester.placed()).containsExactly("f1-j1");
        assertThat(tester.send(HOME, UP, RIGHT, RIGHT).screen()).contains("would overlap");
        assertThat(tester.send(SPACE).screen()).doesNotContain("would overlap");
        assertThat(tester.send(ENTER).placed()).containsExactly("f1-j1", "c1-c4");
    }

    @Test
    void theArrowsLiftAShipAndEscapePutsItBack() {
        Tester tester = Tester.of(Tester.english())
                .startWithDefaults()
                .place("a1 right", "a3 right", "a5 right", "a7 right", "a9 right");
        assertThat(tester.send(UP, ENTER, RIGHT, ESCAPE).placed()).endsWith("a9-b9");
        assertThat(tester.send(ENTER, DOWN, TAB, ENTER).placed()).endsWith("b9-b10");
        assertThat(tester.question()).isEqualTo(Question.FLEET_READY);
    }

    @Test
    void aRefusedPlaceStaysInHandAsItWasTyped() {
        Tester tester = Tester.of(Tester.english())
                .startWithDefaults()
                .place("a3 right")
                .type("b1 down");
        assertThat(tester.screen()).contains("would overlap");
        assertThat(tester.send(END, ENTER).placed()).endsWith("j1-j4");
    }

    @Test
    void spaceFiresOnceThereIsAnAim() {
        Tester tester = Tester.inSmallBattle(SMALL, Turns.ALTERNATE);
        assertThat(tester.send(SPACE).shots()).isZero();
        assertThat(tester.send(RIGHT, SPACE).board(Side.TWO).lastShots()).isEqualTo(Games.cells("b1"));
    }

    @Test
    void namesAreTypedOnTheWelcomeScreenWithNoQuestion() {
        Tester tester = Tester.of(Tester.english()).send(DOWN).type("Ann", "y");
        assertThat(tester.question()).isEqualTo(Question.WELCOME);
        assertThat(tester.send(DOWN, BACKSPACE)
                        .type("a")
                        .pressEnter()
                        .pressEnter()
                        .question())
                .isEqualTo(Question.SIZE);
        assertThat(tester.scene().settings().get(Setting.NAMES)).isEqualTo(new Pair<>("Ana", "y"));
    }

    @Test
    void downLeadsFromTheButtonsToTheFirstSetAndShowsIt() {
        Tester tester = Tester.of(Tester.english()).agree().pressEnter();
        assertThat(tester.send(DOWN, DOWN).screen()).contains("► 2", "20 of the 100 cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"HAND_OVER", "LOOK_AWAY"})
    void aHeldEnterStopsBeforeTheOtherPlayersSecret(Question guarded) {
        Tester tester = guarded == Question.HAND_OVER
                ? Tester.of(Tester.english()).startWithDefaults().type("auto")
                : Tester.inSmallBattle(SMALL, Turns.ALTERNATE).send(ESCAPE, DOWN);
        assertThat(tester.hold(ENTER).question()).isEqualTo(guarded);
        assertThat(tester.send(ENTER).scene().view().isSecret()).isTrue();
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
        assertThat(tester.screen()).contains("See both fleets");
        assertThat(tester.calm().send(ENTER, ENTER).question()).isEqualTo(Question.PLACE);
    }

    @Test
    void aHeldArrowStopsAtTheEdgeAndAFreshOneReachesTheMenu() {
        Tester tester = Tester.inSmallBattle(SMALL, Turns.ALTERNATE)
                .hurried()
                .send(times(9, DOWN))
                .calm();
        assertThat(tester.send(DOWN, ENTER).question()).isEqualTo(Question.MENU);
        assertThat(tester.send(ESCAPE, DOWN, UP, RIGHT, ENTER).board(Side.TWO).lastShots())
                .isEqualTo(Games.cells("b5"));
    }

    @Test
    void closingTheMenuShowsTheBoardAgain() {
        Tester tester = Tester.inSmallBattle(SMALL, Turns.ALTERNATE).type("b2").send(ESCAPE, ESCAPE);
        String board = tester.screen();
        assertThat(tester.send(ESCAPE).screen()).contains("Player menu");
        assertThat(tester.send(ENTER).screen())
                .isEqualTo(board)
                .contains("Player 1's fleet")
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
        assertThat(tester.send(END).screen()).contains("Skill", "End of the review");
    }

    @Test
    void aReportThatDoesNotFitScrolls() {
        Tester tester = Tester.inSmallBattle(
                        Tester.english().with(Setting.LANGUAGE, Language.FR), SMALL, Turns.ALTERNATE)
                .resize(60, 20)
                .send(Input.Key.HELP);
        assertThat(tester.screen()).contains("█│").doesNotContain("quitter");
        assertThat(tester.send(times(20, DOWN)).screen()).contains("█│", "quitter");
    }

    @Test
    void aShipLongerThanTheOceanIsWideStartsUpright() {
        Tester tester = Tester.of(Tester.english()).agree().type("3x9").pressEnter();
        assertThat(tester.pressEnter().placed()).containsExactly("a1-a5");
    }

    @Test
    void newsFromElsewhereLeavesAnOpenReportOpen() {
        Tester tester = Tester.of(Tester.english()).startWithDefaults().send(Input.Key.HELP);
        assertThat(tester.hear(Message.RESUMED).screen()).contains("How to play");
        assertThat(tester.pressEnter().placed()).isEmpty();
    }

    @Test
    void enterOnTheRulesInForceKeepsTheOcean() {
        Tester tester = Tester.of(Tester.english().with(Setting.SIZE, SMALL))
                .openOptions()
                .openOption(Setting.RULES)
                .pressEnter();
        assertThat(tester.question()).isEqualTo(Question.OPTIONS);
        assertThat(tester.scene().settings().rules().size()).isEqualTo(SMALL);
    }
}

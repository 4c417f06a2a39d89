package battleship.flow;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Spacing;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.record.Autosave;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turns, salvos and the ending, between two humans. */
class BattleTest {
    @Test
    void hitPassesTheTurnUnderAlternate() {
        assertThat(Typist.inSmallBattle(Turns.ALTERNATE).fire("e1").shooter()).isEqualTo(Side.TWO);
    }

    @Test
    void hitsAndSinkingsKeepTheTurnUnderAgain() {
        Typist players = Typist.inSmallBattle(Turns.AGAIN).fire("c1", "e4", "a4", "b4");
        assertThat(players.shooter()).isEqualTo(Side.ONE);
        assertThat(players.fire("a1").shooter()).isEqualTo(Side.TWO);
        assertThat(players.boards().get(Side.TWO).lastShots()).isEqualTo(cells("a4 b4 a1"));
        assertThat(players.boards().get(Side.ONE).lastShots()).isEqualTo(cells("e4"));
    }

    @Test
    void salvoIsAnsweredOnlyOnceItIsWhole() {
        Typist players = Typist.inSmallBattle(Turns.SALVO);
        assertThat(players.asked()).isEqualTo("Player 1, your salvo (shot 1 of 2):");
        assertThat(players.fire("a4").told()).isEmpty();
        assertThat(players.drawn(Side.TWO)).isEqualTo("..... ..... ..... +....");
        assertThat(players.fire("b4").told()).isEqualTo("Player 1 fires: a4 hit, b4 sunk (torpedo boat).");
        assertThat(players.asked()).isEqualTo("Player 2, your shot:");
    }

    @Test
    void undoTakesTheLastCellOutOfASalvo() {
        Typist players = Typist.inSmallBattle(Turns.SALVO);
        assertThat(players.scene().prompt().commands()).doesNotContain(Command.UNDO, Command.FIRE);
        assertThat(players.fire("a4").scene().prompt().commands())
                .contains(Command.UNDO)
                .doesNotContain(Command.FIRE);
        assertThat(players.type("undo", "c1, c2").drawn(Side.TWO)).isEqualTo("..o.. ..o.. ..... .....");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fire", "y"})
    void pickedSalvoCanBeChangedUntilItIsFired(String order) {
        Typist players = Typist.inSmallBattle(Turns.SALVO);
        cells("a1 a2 a1 a3").forEach(cell -> players.press(new Intent.Pick(cell)));
        assertThat(players.question()).isEqualTo("ask.SALVO_READY");
        assertThat(players.scene().prompt().commands()).contains(Command.FIRE);
        assertThat(players.press(new Intent.Pick(cell("a4"))).told()).contains("exactly 2 shots");
        players.type("hint").assertTold("notNow");
        assertThat(players.type("", order).told()).isEqualTo("Player 1 fires: a2 miss, a3 miss.");
    }

    @Test
    void pickFiresASingleShotAtOnce() {
        Typist players = Typist.inSmallBattle(Turns.ALTERNATE).press(new Intent.Pick(cell("e2")));
        assertThat(players.told()).isEqualTo("Player 1 fires at e2: hit!");
    }

    @Test
    void waterAroundAWreckIsMarkedAndMayStillBeFiredAt() {
        Typist players =
                Typist.placing(Typist.english(Typist.SMALL.with(Spacing.APART).with(Turns.AGAIN)));
        players.keepRandomFleet()
                .pressEnter()
                .place("e1 down", "a4 right")
                .pressEnter()
                .fire("a4", "b4");
        assertThat(players.drawn(Side.TWO)).isEqualTo("..... ..... ---.. ##-..");
        players.press(new Intent.Pick(cell("c4"))).assertTold("surelyWater", cell("c4"));
        assertThat(players.fire("c4").told()).endsWith("c4: miss.");
    }

    @Test
    void lookTellsWhatTheBoardShowsAndCostsNothing() {
        Typist players = Typist.inSmallBattle(Turns.ALTERNATE).fire("e1", "e4", "e4", "e3");
        assertThat(players.type("look e1").told()).isEqualTo("Hit: e1.");
        assertThat(players.type("column e").told()).isEqualTo("Not fired at: e2, e3. Miss: e4. Hit: e1.");
        assertThat(players.type("row 2").told()).isEqualTo("Not fired at: a2 to e2.");
        assertThat(players.type("look 5").told()).contains("outside the ocean");
        assertThat(players.boards().log()).hasSize(4);
    }

    @Test
    void firstShotGoesWhereItIsToldOrByLot() {
        Settings settings = Typist.english(Typist.SMALL);
        Typist second =
                Typist.placing(settings.with(Setting.STARTER, Starter.TWO)).placeSmallFleets();
        assertThat(second.told()).endsWith("\nPlayer 2 fires first.");
        assertThat(second.shooter()).isEqualTo(Side.TWO);

        Set<Side> drawn = EnumSet.noneOf(Side.class);
        for (int seed = 0; seed < 10; seed++) {
            Typist players = Typist.placing(settings.with(Setting.STARTER, Starter.RANDOM), seed, Autosave.off())
                    .placeSmallFleets();
            assertThat(players.told())
                    .endsWith("Lots are drawn: Player " + players.shooter().number() + " fires first.");
            drawn.add(players.shooter());
        }
        assertThat(drawn).hasSize(2);
    }

    @Test
    void endingShowsWinnerFleetsAccuracyAndScore() {
        Typist players = Typist.inSmallBattle(Turns.AGAIN).fire("a1", "e4", "e1", "e2", "e3", "a4", "b4");
        assertThat(players.shown()).contains("Player 1 wins!", players.text("end.sunk", "Player 1"));
        assertThat(players.drawn(Side.ONE)).isEqualTo("SSS.. SS... ..... ....o");
        assertThat(players.shown()).contains("Player 1: accuracy 83% (5 hits in 6 shots)");
        assertThat(players.boards().score()).isEqualTo(new Pair<>(1, 0));
        assertThat(players.decline().dialogue().isOver()).isTrue();
    }

    @Test
    void rematchKeepsTheRulesAndTheScoreAndNothingElse() {
        Typist players = Typist.inSmallBattle(Turns.AGAIN).type("heat", "e1").resign();
        assertThat(players.shown()).contains(players.text("end.resigned", "Player 2", "Player 1"));

        players.agree().placeSmallFleets();
        assertThat(players.boards().rules()).isEqualTo(Typist.SMALL.with(Turns.AGAIN));
        assertThat(players.boards().log()).isEmpty();
        assertThat(players.boards().focused().heat()).isNull();

        players.resign();
        assertThat(players.boards().score()).isEqualTo(new Pair<>(0, 2));
        assertThat(players.record().hints()).isEqualTo(new Pair<>(0, 0));
    }

    @Test
    void scoreOutlivesANewGameButNotAnotherOpponent() {
        Typist players =
                Typist.inSmallBattle(Turns.ALTERNATE).resign().type("new", "6").pressEnter();
        assertThat(players.boards().score()).isEqualTo(new Pair<>(0, 1));
        players.type("new")
                .agree()
                .type("back")
                .openOptions()
                .setOption(Setting.OPPONENT, Level.EASY)
                .pressEnter()
                .startWithDefaults();
        assertThat(players.boards().score()).isEqualTo(new Pair<>(0, 0));
    }

    @Test
    void boardsStayBehindAConfirmation() {
        Typist players = Typist.inSmallBattle(Turns.ALTERNATE).type("e1", "resign");
        assertThat(players.drawn(Side.TWO)).isEqualTo("....X ..... ..... .....");
    }
}

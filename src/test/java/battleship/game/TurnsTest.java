package battleship.game;

import static battleship.game.Games.battle;
import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static battleship.game.Games.fire;
import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TurnsTest {
    private static final Rules RULES = rules(3, 3, ShipType.TORPEDO_BOAT, ShipType.PATROL_BOAT);

    @ParameterizedTest
    @CsvSource({
        "ALTERNATE, b2, TWO",
        "ALTERNATE, a1, TWO",
        "ALTERNATE, c3, TWO",
        "AGAIN, b2, TWO",
        "AGAIN, a1, ONE",
        "AGAIN, c3, ONE",
        "SALVO, a1 c3, TWO"
    })
    void onlyAHitUnderAgainKeepsTheTurn(Turns turns, String volley, Side next) {
        assertThat(fire(start(turns), volley).turn()).isEqualTo(next);
    }

    @Test
    void theFirstPlayerOpensAndTheOtherMustWait() {
        Fleet fleet = start(Turns.ALTERNATE).fleet(Side.ONE);
        Game game = Game.start(RULES, Side.TWO).withFleet(Side.ONE, fleet).withFleet(Side.TWO, fleet);

        assertThat(game.turn()).isEqualTo(Side.TWO);
        assertThat(game.refusal(new Move.Fire(Side.ONE, cells("a1")))).contains(Refusal.OUT_OF_TURN);
    }

    @Test
    void theBattleWaitsForBothFleets() {
        Game game = Game.start(RULES, Side.ONE).withFleet(Side.ONE, fleet(RULES, "a1 right, c3 right"));

        assertThat(game.refusal(new Move.Fire(Side.ONE, cells("a1")))).contains(Refusal.FLEETS_INCOMPLETE);
        assertThat(game.refusal(new Move.Resign(Side.ONE))).contains(Refusal.FLEETS_INCOMPLETE);
    }

    @Test
    void aFleetIsFixedByTheFirstShot() {
        Game game = fire(start(Turns.ALTERNATE), "b2");

        assertThatIllegalStateException().isThrownBy(() -> game.withFleet(Side.ONE, Fleet.empty(RULES)));
    }

    @Test
    void aSalvoHasOneShotForEachShipAfloat() {
        assertThat(start(Turns.SALVO).shotsDue()).isEqualTo(2);
        assertThat(fire(start(Turns.SALVO), "a1 b2").shotsDue()).isEqualTo(2);
        assertThat(fire(start(Turns.SALVO), "c3 b2").shotsDue()).isEqualTo(1);
    }

    @Test
    void aSalvoShrinksToTheCellsThatRemain() {
        Game game = fire(start(Turns.SALVO), "a2 b2", "a2 b2", "c2 a3", "c2 a3", "b3 c1", "b3 c1", "a1 c3", "a1");

        assertThat(game.ocean(Side.ONE).view().afloat().total()).isEqualTo(2);
        assertThat(game.shotsDue()).isEqualTo(1);
    }

    @Test
    void aSalvoIsRefusedWhole() {
        Game game = start(Turns.SALVO);

        assertThat(game.refusal(new Move.Fire(Side.ONE, cells("a1")))).contains(Refusal.wrongShotCount(2));
        assertThat(game.refusal(new Move.Fire(Side.ONE, cells("a1 a2 a3")))).contains(Refusal.wrongShotCount(2));
        assertThat(game.refusal(new Move.Fire(Side.ONE, cells("a1 a1"))))
                .contains(Refusal.of("refusal.repeated", cell("a1")));
        assertThat(game.refusal(new Move.Fire(Side.ONE, cells("a1 d1")))).contains(Refusal.outside(RULES.size()));
    }

    @Test
    void aWinningSalvoIsFiredToItsEnd() {
        Game game = fire(start(Turns.SALVO), "a1 b1", "b2", "c3 a3");

        assertThat(game.winner()).contains(Side.ONE);
        assertThat(game.target(Side.ONE).mark(cell("a3"))).isEqualTo(Mark.MISS);
    }

    @ParameterizedTest
    @EnumSource
    void eitherSideMayResignAndThatEndsTheGame(Side side) {
        Game game = start(Turns.ALTERNATE).play(new Move.Resign(side));

        assertThat(game.resigned()).contains(side);
        assertThat(game.winner()).contains(side.other());
        assertThat(game.refusal(new Move.Fire(Side.ONE, cells("a1")))).contains(Refusal.GAME_OVER);
        assertThat(game.refusal(new Move.Resign(side.other()))).contains(Refusal.GAME_OVER);
    }

    private static Game start(Turns turns) {
        return battle(RULES.with(turns), "a1 right, c3 right", "a1 right, c3 right");
    }

    @Test
    void aFixedSalvoIgnoresLossesAndShrinksOnlyToTheCellsLeft() {
        Rules rules =
                Games.rules(4, 2, ShipType.PATROL_BOAT, ShipType.PATROL_BOAT).with(Shots.THREE);
        Game game = Games.battle(rules, "a1 right, d2 right", "a1 right, d2 right");
        game = Games.fire(game, "a1 b1 c1", "a1 b1 c1", "d1 a2 b2", "d1 a2 b2");

        assertThat(game.positions()).map(Game::shotsDue).containsExactly(3, 3, 3, 3, 2);
        assertThat(Games.fire(game, "d2 c2").winner()).contains(Side.ONE);
    }
}

package battleship.game;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** A caller that skips asking for the refusal cannot corrupt a game. */
class GuardsTest {
    private static final Rules RULES = Games.rules(3, 3, ShipType.TORPEDO_BOAT);

    @Test
    void aGameRefusesWhatItsFleetRefuses() {
        Move offOcean = new Move.Place(Side.TWO, Ship.at(ShipType.TORPEDO_BOAT, cell("c1"), Direction.RIGHT));
        assertThat(Game.start(RULES, Side.ONE).refusal(offOcean))
                .contains(Refusal.of("refusal.offOcean", ShipType.TORPEDO_BOAT));
    }

    @Test
    void aShotOutOfTurnCannotBePlayed() {
        Game game = Games.battle(RULES, "a1 right", "a1 right");
        assertThat(game.first()).isEqualTo(Side.ONE);
        assertThatThrownBy(() -> game.play(new Move.Fire(Side.TWO, cells("a1"))))
                .hasMessageContaining("refusal.outOfTurn");
    }

    @Test
    void aShotCannotBeAnnouncedTwice() {
        Shot hit = new Shot(cell("a1"), new ShotResult.Hit(null));
        TargetView view = TargetView.unexplored(RULES).after(hit);
        assertThat(view.rules()).isEqualTo(RULES);
        assertThatThrownBy(() -> view.after(hit)).hasMessageContaining("refusal.alreadyShot");
    }
}

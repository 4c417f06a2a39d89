package battleship.game;

import static battleship.game.Games.battle;
import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static battleship.game.Games.fire;
import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShootingTest {
    private static final Rules RULES = rules(4, 4, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);

    private final Game start = battle(RULES, "a1 down, d1 down", "a1 right, a2 right");

    @Test
    void firingThreeTimesAtOneShipCellGivesOneHitAndCostsNoTurn() {
        Game game = fire(start, "a1", "b4");
        Move again = new Move.Fire(Side.ONE, cells("a1"));

        for (int attempt = 2; attempt <= 3; attempt++) {
            assertThat(game.refusal(again)).contains(Refusal.of("refusal.alreadyShot", cell("a1")));
            assertThatIllegalArgumentException().isThrownBy(() -> game.play(again));
        }
        assertThat(game.target(Side.ONE).hitCount()).isEqualTo(1);
        assertThat(game.target(Side.ONE).wrecks()).isEmpty();
        assertThat(game.turn()).isEqualTo(Side.ONE);
    }

    @Test
    void withShipsAtA1C1AndA2B2EachSinkingNamesTheRightShip() {
        Ocean ocean = shoot(start.ocean(Side.TWO), "a1 a2 b1 b2 c1");

        assertThat(ocean.view().shots())
                .extracting(Shot::result)
                .containsExactly(
                        new ShotResult.Hit(null),
                        new ShotResult.Hit(null),
                        new ShotResult.Hit(null),
                        new ShotResult.Sunk(Ship.at(ShipType.TORPEDO_BOAT, cell("a2"), Direction.RIGHT)),
                        new ShotResult.Sunk(Ship.at(ShipType.DESTROYER, cell("a1"), Direction.RIGHT)));
        assertThat(ocean.isDefeated()).isTrue();
    }

    @Test
    void aShotOutsideTheOceanIsRefused() {
        assertThat(start.refusal(new Move.Fire(Side.ONE, cells("e1")))).contains(Refusal.outside(RULES.size()));
    }

    @Test
    void aWreckTellsNothingOfItsNeighboursWhereShipsMayTouch() {
        assertThat(draw(shoot(start.ocean(Side.TWO), "a1 a2 b2 d4"))).isEqualTo("""
                x...
                ##..
                ....
                ...o
                """);
    }

    @Test
    void waterAroundAWreckIsDeducedWhereShipsLieApart() {
        Ocean ocean = shoot(apart(), "a4 c1 a1 b1");

        assertThat(draw(ocean)).isEqualTo("""
                ##o.
                ~~~.
                ....
                x...
                """);
        assertThat(ocean.view().shotCount()).isEqualTo(4);
    }

    @Test
    void deducedWaterMayStillBeFiredAtAndMisses() {
        Ocean ocean = shoot(apart(), "a1 b1");

        assertThat(ocean.view().refusal(cell("a2"))).isEmpty();
        assertThat(ocean.fire(List.of(cell("a2"))).view().mark(cell("a2"))).isEqualTo(Mark.MISS);
    }

    private static Ocean apart() {
        return Ocean.of(fleet(RULES.with(Spacing.APART), "a4 right, a1 right"));
    }

    private static Ocean shoot(Ocean ocean, String targets) {
        Ocean shot = ocean;
        for (Coordinate cell : cells(targets)) {
            shot = shot.fire(List.of(cell));
        }
        return shot;
    }

    private static String draw(Ocean ocean) {
        StringBuilder picture = new StringBuilder();
        for (Coordinate cell : RULES.size().cells()) {
            picture.append(
                    switch (ocean.view().mark(cell)) {
                        case UNKNOWN -> '.';
                        case MISS -> 'o';
                        case HIT -> 'x';
                        case SUNK -> '#';
                        case DEDUCED -> '~';
                    });
            picture.append(cell.column() == RULES.size().width() - 1 ? "\n" : "");
        }
        return picture.toString();
    }
}

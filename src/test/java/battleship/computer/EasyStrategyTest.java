package battleship.computer;

import static battleship.game.Games.cells;
import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static battleship.game.ShipType.CRUISER;
import static battleship.game.ShipType.DESTROYER;
import static battleship.game.ShipType.SUBMARINE;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.TargetView;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class EasyStrategyTest {
    private final Fleet sideBySide = fleet(rules(12, 12, CRUISER, DESTROYER, SUBMARINE), "d4 down, e4 down, f4 down");

    @Test
    void searchesAnywhere() {
        TargetView view = TargetView.unexplored(rules(4, 4, CRUISER));

        assertThat(LongStream.range(0, 200).mapToObj(seed -> Shooting.aim(Level.EASY, view, seed)))
                .hasSameElementsAs(view.size().cells());
    }

    @Test
    void triesTheNeighboursOfAHit() {
        TargetView view = Shooting.fire(sideBySide, "d5").view();

        assertThat(LongStream.range(0, 50).mapToObj(seed -> Shooting.aim(Level.EASY, view, seed)))
                .hasSameElementsAs(cells("d4 d6 c5 e5"));
    }

    @Test
    void finishesTouchingShipsAfterALineAcrossThem() {
        for (int seed = 0; seed < 20; seed++) {
            Ocean ocean = Shooting.fire(sideBySide, "d5 e5 f5 g5 c5");
            while (!ocean.isDefeated()) {
                ocean = Shooting.fire(ocean, List.of(Shooting.aim(Level.EASY, ocean.view(), seed)));
            }

            // The ships cover 10 cells and have 14 neighbours.
            assertThat(ocean.view().shotCount()).isLessThanOrEqualTo(24);
        }
    }
}

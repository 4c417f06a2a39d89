package battleship.layout.fit;

import static battleship.game.Games.fleet;
import static battleship.layout.RulesNotation.rules;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Fleet;
import battleship.layout.AllLayouts;
import battleship.layout.CrowdedFleets;
import battleship.layout.Fit;
import battleship.layout.grid.PackingProblem;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Small oceans are decided before any pricing, so the brute-force tests of the fit never reach it. */
class PricingProofTest {
    @Test
    void provesThatLongShipsCannotTileASquare() {
        PackingProblem problem = PackingProblem.of(Fleet.empty(rules("6x6 touch 9x4")));

        assertThat(PricingProof.provesImpossible(problem)).isTrue();
    }

    @Test
    void provesThatAPlacedShipSpoilsTheRest() {
        Fleet partial = fleet(rules("6x6 apart 8x2"), "c1 right");

        assertThat(AllLayouts.fits(partial)).isFalse();
        assertThat(PricingProof.provesImpossible(PackingProblem.of(partial))).isTrue();
    }

    @Test
    void decidesWhatTheSearchAloneWouldLeaveOpen() {
        Fleet partial = fleet(rules("16x15 apart 15x5 7x3"), "d4 down, i6 right");

        assertThat(Fit.of(partial)).isEqualTo(Fit.NO_LAYOUT);
    }

    @Test
    void neverRefusesAFleetThatFits() {
        SplittableRandom random = new SplittableRandom(1);
        Stream<Fleet> fitting = Stream.generate(() -> CrowdedFleets.partlyPlaced(random, 9, 2))
                .filter(fleet -> !fleet.isComplete() && Fit.of(fleet) == Fit.FITS)
                .limit(60);

        assertThat(fitting).noneMatch(fleet -> PricingProof.provesImpossible(PackingProblem.of(fleet)));
    }
}

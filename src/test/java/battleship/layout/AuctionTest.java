package battleship.layout;

import static battleship.game.Games.fleet;
import static battleship.layout.Sets.rules;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Fleet;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Small oceans are decided before any auction, so the brute-force tests of the fit never reach one. */
class AuctionTest {
    @Test
    void provesThatLongShipsCannotTileASquare() {
        Puzzle puzzle = Puzzle.of(Fleet.empty(rules("6x6 touch 9x4")));

        assertThat(Auction.provesImpossible(puzzle)).isTrue();
    }

    @Test
    void provesThatAPlacedShipSpoilsTheRest() {
        Fleet partial = fleet(rules("6x6 apart 8x2"), "c1 right");

        assertThat(BruteForce.fits(partial)).isFalse();
        assertThat(Auction.provesImpossible(Puzzle.of(partial))).isTrue();
    }

    @Test
    void neverRefusesAFleetThatFits() {
        SplittableRandom random = new SplittableRandom(1);
        Stream<Fleet> fitting = Stream.generate(() -> CrowdedFleets.partlyPlaced(random, 9, 2))
                .filter(fleet -> !fleet.isComplete() && Fit.of(fleet) == Fit.FITS)
                .limit(60);

        assertThat(fitting).noneMatch(fleet -> Auction.provesImpossible(Puzzle.of(fleet)));
    }
}

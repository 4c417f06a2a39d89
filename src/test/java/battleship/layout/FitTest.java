package battleship.layout;

import static battleship.game.Games.fleet;
import static battleship.layout.RulesNotation.rules;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Fleet;
import battleship.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4x4   touch 1x5                           | SHIP_TOO_LONG
            5x5   touch classic                       | FITS
            6x6   touch 8x4                           | FITS
            6x6   touch 9x4                           | NO_LAYOUT
            10x10 touch 24x4 2x2                      | FITS
            10x10 touch 24x4 1x3 1x1                  | NO_LAYOUT
            22x22 touch 121x4                         | NO_LAYOUT
            14x20 touch 26x5 50x3                     | FITS
            25x25 touch 156x4 1x1                     | FITS
            6x6   apart classic                       | NO_LAYOUT
            7x7   apart polish                        | FITS
            6x8   apart polish                        | NO_LAYOUT
            25x25 apart 169x1                         | FITS
            24x24 apart 73x3                          | NO_LAYOUT
            24x24 apart 21x5 26x4 11x3 6x1            | FITS
            10x10 touch                               | NO_SHIP
            1x1   apart 1x1                           | FITS
            1x1   touch 2x1                           | TOO_LITTLE_ROOM
            1x5   apart 1x5                           | FITS
            25x25 touch 625x1                         | FITS
            25x25 apart 170x1                         | TOO_LITTLE_ROOM
            25x25 touch 625x5 625x4 625x3 625x2 625x1 | TOO_LITTLE_ROOM
            """)
    void decidesHardAndExtremeSets(String set, Fit expected) {
        assertThat(Fit.of(rules(set))).isEqualTo(expected);
    }

    @Test
    void onlyProofsCountAsImpossible() {
        assertThat(Fit.values())
                .filteredOn(fit -> !fit.isImpossible())
                .containsExactly(Fit.FITS, Fit.TOO_CROWDED_TO_TELL);
    }

    @Test
    void aPlacedShipCanLeaveNoRoomForTheRest() {
        Rules rules = rules("5x1 touch 1x3 1x2");

        assertThat(Fit.of(fleet(rules, "a1 right"))).isEqualTo(Fit.FITS);
        assertThat(Fit.of(fleet(rules, "b1 right"))).isEqualTo(Fit.NO_LAYOUT);
    }

    @Test
    void aPlacedShipCanSpoilAnOceanThatHasCellsEnough() {
        Fleet partial = fleet(rules("6x6 apart 8x2"), "c1 right");

        assertThat(AllLayouts.fits(partial)).isFalse();
        assertThat(Fit.of(partial)).isEqualTo(Fit.NO_LAYOUT);
    }

    @Test
    void admitsItWhenTheSearchRunsOutOfSteps() {
        Fleet partial = fleet(rules("16x15 apart 15x5 7x3"), "d4 down, i6 right");

        assertThat(Fit.of(partial)).isEqualTo(Fit.TOO_CROWDED_TO_TELL);
        assertThat(RandomFleets.complete(partial, random)).isEmpty();
    }

    @Test
    void aCompleteFleetFits() {
        assertThat(Fit.of(fleet(rules("5x1 touch 1x3 1x2"), "a1 right, d1 right")))
                .isEqualTo(Fit.FITS);
    }

    @Test
    void agreesWithBruteForceOnEmptyOceans() {
        assertAgreesWithBruteForce(() -> Fleet.empty(CrowdedFleets.rules(random, 5)));
    }

    @Test
    void agreesWithBruteForceAroundPlacedShips() {
        assertAgreesWithBruteForce(() -> CrowdedFleets.partlyPlaced(random, 6, 4));
    }

    @Test
    void decidesCrowdedSetsOnOceansOfEverySize() {
        for (int i = 0; i < 200; i++) {
            Rules rules = CrowdedFleets.rules(random, 25);
            assertThat(Fit.of(rules)).as("%s", rules).isNotEqualTo(Fit.TOO_CROWDED_TO_TELL);
        }
    }

    private static void assertAgreesWithBruteForce(Supplier<Fleet> fleets) {
        List<Fit> answers = new ArrayList<>();
        while (answers.size() < 1_000) {
            Fleet fleet = fleets.get();
            if (fleet.unplaced().total() <= 7) {
                Fit fit = Fit.of(fleet);
                assertThat(fit.isImpossible()).as("%s %s", fleet.rules(), fleet).isEqualTo(!AllLayouts.fits(fleet));
                answers.add(fit);
            }
        }
        assertThat(answers).contains(Fit.FITS, Fit.NO_LAYOUT).doesNotContain(Fit.TOO_CROWDED_TO_TELL);
    }
}

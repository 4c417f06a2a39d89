package battleship.layout;

import static battleship.game.Games.fleet;
import static battleship.layout.RulesNotation.rules;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.Ship;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A {@link Fleet} refuses an illegal ship, so any fleet that comes back is legal. */
class RandomFleetsTest {
    private static final int DRAWS_PER_LAYOUT = 100;

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10x10 touch classic",
                "10x10 apart polish",
                "1x1 apart 1x1",
                "25x25 touch 625x1",
                "25x25 apart 169x1",
                "25x25 touch 156x4 1x1",
                "24x24 apart 21x5 26x4 11x3 6x1"
            })
    void laysOutEveryShipInPlacingOrder(String set) {
        Rules rules = rules(set);

        assertThat(RandomFleets.random(rules, random).ships())
                .map(Ship::type)
                .isEqualTo(rules.ships().ships());
    }

    @ParameterizedTest
    @CsvSource({"10x10 touch classic, 'c3 down, e9 right'", "7x7 apart polish, a1 right", "8x8 touch 16x4, e3 down"})
    void keepsTheShipsPlacedByHand(String set, String places) {
        Fleet partial = fleet(rules(set), places);

        Fleet complete = RandomFleets.complete(partial, random).orElseThrow();

        assertThat(complete.isComplete()).isTrue();
        assertThat(complete.ships().subList(0, partial.size())).isEqualTo(partial.ships());
    }

    @Test
    void leavesACompleteFleetAlone() {
        Fleet complete = fleet(rules("5x1 touch 1x3 1x2"), "a1 right, d1 right");

        assertThat(RandomFleets.complete(complete, random)).contains(complete);
    }

    @Test
    void completesExactlyTheFleetsThatFit() {
        for (int i = 0; i < 60; i++) {
            Fleet partial = CrowdedFleets.partlyPlaced(random, 12, 4);

            assertThat(RandomFleets.complete(partial, random).isPresent())
                    .as("%s %s", partial.rules(), partial)
                    .isEqualTo(Fit.of(partial) == Fit.FITS);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"10x10 touch", "4x4 touch 1x5", "6x6 touch 9x4"})
    void refusesRulesThatDoNotFit(String set) {
        assertThatIllegalArgumentException().isThrownBy(() -> RandomFleets.random(rules(set), random));
    }

    @ParameterizedTest
    @ValueSource(strings = {"10x10 touch classic", "7x7 apart polish"})
    void theSeedAloneDecidesTheLayoutEvenAcrossThreads(String set) {
        List<Fleet> layouts = IntStream.of(7, 7, 8)
                .parallel()
                .mapToObj(seed -> RandomFleets.random(rules(set), new SplittableRandom(seed)))
                .toList();

        assertThat(layouts.get(0)).isEqualTo(layouts.get(1)).isNotEqualTo(layouts.get(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"7x7 apart polish", "10x10 touch 24x4 2x2"})
    void crowdedLayoutsStillVary(String set) {
        Stream<Set<Ship>> layouts = Stream.generate(() -> RandomFleets.random(rules(set), random))
                .limit(8)
                .map(RandomFleetsTest::ships);

        assertThat(layouts).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"3x3 touch 1x3 2x2", "3x2 touch 1x2 2x1", "4x4 apart 1x3 1x2 1x1"})
    void everyLayoutIsEquallyLikely(String set) {
        assertUniform(Fleet.empty(rules(set)));
    }

    @Test
    void everyCompletionIsEquallyLikely() {
        assertUniform(fleet(rules("5x4 apart 1x3 1x2 2x1"), "a1 down"));
    }

    private void assertUniform(Fleet partial) {
        List<Set<Ship>> legal = AllLayouts.layouts(partial).stream()
                .map(RandomFleetsTest::ships)
                .toList();

        Map<Set<Ship>, Long> drawn = Stream.generate(
                        () -> RandomFleets.complete(partial, random).orElseThrow())
                .limit((long) DRAWS_PER_LAYOUT * legal.size())
                .collect(groupingBy(RandomFleetsTest::ships, counting()));

        assertThat(drawn).containsOnlyKeys(legal);
        double chiSquared = drawn.values().stream()
                .mapToDouble(count -> Math.pow(count - DRAWS_PER_LAYOUT, 2) / DRAWS_PER_LAYOUT)
                .sum();
        int degreesOfFreedom = legal.size() - 1;
        double standardDeviation = Math.sqrt(2.0 * degreesOfFreedom);
        assertThat(chiSquared).isLessThan(degreesOfFreedom + 4 * standardDeviation);
    }

    private static Set<Ship> ships(Fleet fleet) {
        return Set.copyOf(fleet.ships());
    }
}

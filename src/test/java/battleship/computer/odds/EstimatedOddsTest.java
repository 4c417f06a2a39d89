package battleship.computer.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.computer.Heatmap;
import battleship.computer.Shooting;
import battleship.computer.Strategy;
import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Level;
import battleship.game.Ocean;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.TargetView;
import battleship.layout.RandomFleets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The chances on 10x10, where the layouts are too many for brute force. */
class EstimatedOddsTest {
    private final SplittableRandom random = new SplittableRandom(5);

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POLISH"})
    void theFirstShotsChancesMatchDrawnFleets(Preset preset) {
        Rules rules = preset.rules();
        List<Fleet> fleets = Stream.generate(() -> RandomFleets.random(rules, random))
                .limit(2000)
                .toList();

        Heatmap heatmap = Heatmap.of(TargetView.unexplored(rules));

        double squares = 0;
        for (Coordinate cell : rules.size().cells()) {
            long covering = fleets.stream()
                    .filter(fleet -> fleet.shipAt(cell).isPresent())
                    .count();
            squares += Math.pow(heatmap.chance(cell) - covering / 2000.0, 2);
        }
        // The draw's own noise is 0.009.
        assertThat(Math.sqrt(squares / rules.size().area())).isLessThan(0.016);
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POLISH"})
    void estimatesAreCloseToTheCountWhereBothCanBeMade(Preset preset) {
        List<Double> errors = new ArrayList<>();
        for (Ocean ocean : positions(preset, 8)) {
            Candidates candidates = new Candidates(ocean.view());
            Odds counted = ExactOdds.count(candidates, 300_000);
            if (counted != null && ocean.view().afloat().total() > 2) {
                Odds estimated = Odds.of(candidates, new Odds.Limits(0, 3, 2_000));
                double[] difference = new double[candidates.size().area()];
                candidates
                        .all()
                        .forEach(candidate ->
                                candidate.addTo(difference, estimated.of(candidate) - counted.of(candidate)));
                errors.add(Arrays.stream(difference).map(Math::abs).max().orElseThrow());
            }
        }

        assertThat(errors).hasSizeGreaterThan(20);
        assertThat(errors.stream().mapToDouble(error -> error).average().orElseThrow())
                .as("the worst cell's error, on average")
                .isLessThan(0.03);
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POLISH"})
    void theBestCellHitsAsOftenAsExpected(Preset preset) {
        double expected = 0;
        double variance = 0;
        int hits = 0;
        for (int game = 0; game < 40; game++) {
            for (Ocean ocean = Ocean.of(RandomFleets.random(preset.rules(), random)); !ocean.isDefeated(); ) {
                Heatmap heatmap = Heatmap.of(ocean.view());
                Coordinate best = heatmap.best(1).get(0);
                expected += heatmap.chance(best);
                variance += heatmap.chance(best) * (1 - heatmap.chance(best));
                hits += ocean.resultAt(best).isHit() ? 1 : 0;
                ocean = ocean.fire(List.of(best));
            }
        }

        assertThat((double) hits).isCloseTo(expected, within(3 * Math.sqrt(variance)));
    }

    private List<Ocean> positions(Preset preset, int games) {
        return Stream.generate(() -> RandomFleets.random(preset.rules(), random))
                .limit(games)
                .flatMap(fleet -> Shooting.positions(Strategy.of(Level.HARD), fleet, random).stream())
                .toList();
    }
}

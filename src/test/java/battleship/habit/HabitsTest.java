package battleship.habit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import battleship.computer.Shooting;
import battleship.game.Fleet;
import battleship.game.Ocean;
import battleship.game.PastGame;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Side;
import battleship.layout.Layouts;
import battleship.record.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HabitsTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    private final RandomGenerator random = new SplittableRandom(21);

    @ParameterizedTest
    @CsvSource({
        "RIM, SHIPS, ALONG_RIM, true",
        "LEFT_HALF, SHIPS, LEFT, true",
        "CENTRE, SHIPS, CENTRE, true",
        "UPRIGHT, SHIPS, VERTICAL, true",
        "SECOND_RING, SHIPS, INSIDE_RIM, true",
        "CORNERS, SHIPS, IN_CORNER, true",
        "SMALLEST_IN_CORNER, SHORTEST_SHIP, IN_CORNER, true",
        "CLUSTER, SHIPS, FAR_FROM_SHIP, false",
        "PARALLEL, SHIPS, ACROSS_SHIP, false",
        "MOVES_TWO_SHIPS, SHIPS, USED_CELLS, true",
    })
    void theStrongestFindingIsThePlayersHabit(Hider hider, Subject subject, Trait trait, boolean often) {
        Finding strongest =
                new Habits(hider.games(10, CLASSIC, random)).ofHiding().get(0);

        assertThat(strongest).matches(new Finding.Leaning(subject, trait, often, 0, 0)::isLike);
    }

    @ParameterizedTest
    @CsvSource({"SAME_FLEET, false", "TURNED_FLEET, true"})
    void aRepeatedLayoutIsTheOnlyFinding(Hider hider, boolean turned) {
        assertThat(new Habits(hider.games(8, CLASSIC, random)).ofHiding())
                .containsExactly(new Finding.Repeating(turned));
    }

    @Test
    void whatFollowsFromOneHabitIsNotToldAsAnother() {
        for (int player = 0; player < 10; player++) {
            assertThat(new Habits(Hider.UPRIGHT.games(13, CLASSIC, random)).ofHiding())
                    .hasSize(1);
        }
    }

    @Test
    void aFindingCountsTheShipsThatShowIt() {
        assertThat(new Habits(Hider.RIM.games(4, CLASSIC, random)).ofHiding().get(0))
                .isEqualTo(new Finding.Leaning(Subject.SHIPS, Trait.ALONG_RIM, true, 20, 20));
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "POLISH"})
    void aPlayerWithNoHabitIsSeldomToldOfOne(Preset preset) {
        long told = IntStream.range(0, 40)
                .filter(player -> !new Habits(Hider.NO_HABIT.games(6, preset.rules(), random))
                        .ofHiding()
                        .isEmpty())
                .count();

        assertThat(told).isLessThanOrEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"RIM", "SAME_FLEET"})
    void aHabitIsNoLongerToldOnceItIsDropped(Hider hider) {
        Habits known = new Habits(hider.games(8, CLASSIC, random));

        assertThat(known.ofHiding()).isNotEmpty();
        assertThat(known.confirmedBy(Hider.CENTRE.games(1, CLASSIC, random).get(0)))
                .isEmpty();
    }

    @Test
    void aNewHabitTakesThePlaceOfAnOldOne() {
        List<PastGame> games = new ArrayList<>(Hider.RIM.games(15, CLASSIC, random));
        games.addAll(Hider.CENTRE.games(3, CLASSIC, random));

        assertThat(new Habits(games).ofHiding().get(0))
                .isEqualTo(new Finding.Leaning(Subject.SHIPS, Trait.CENTRE, true, 15, 15));
    }

    @Test
    void aHabitThatOnlyThisGameRevealsWasNotUsed() {
        List<PastGame> same = Hider.SAME_FLEET.games(3, CLASSIC, random);

        assertThat(new Habits(same.subList(0, 1)).confirmedBy(same.get(1))).isEmpty();
        assertThat(new Habits(same.subList(0, 2)).confirmedBy(same.get(2))).contains(new Finding.Repeating(false));
    }

    @Test
    void findsWhereASearchBegins() {
        List<PastGame> games = Stream.generate(() -> {
                    Fleet fleet = Layouts.random(CLASSIC, random);
                    return new PastGame(
                            fleet,
                            Shooting.fire(
                                            Ocean.of(fleet),
                                            CLASSIC.size().cells().subList(0, 40))
                                    .view()
                                    .shots());
                })
                .limit(4)
                .toList();

        assertThat(new Habits(games).ofSearching())
                .anyMatch(new Finding.Leaning(Subject.FIRST_SHOTS, Trait.ON_RIM, true, 0, 0)::isLike);
    }

    @Test
    void aGameInProgressIsNoPastGame() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PastGame.of(Records.duel("c3").game(), Side.ONE));
    }
}

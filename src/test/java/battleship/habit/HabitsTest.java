package battleship.habit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import battleship.game.Games;
import battleship.game.PastGame;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.layout.RandomFleets;
import battleship.record.Records;
import java.util.ArrayList;
import java.util.Collections;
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
    })
    void theStrongestFindingIsThePlayersHabit(Hider hider, Subject subject, Trait trait, boolean often) {
        Finding strongest =
                new Habits(hider.games(10, CLASSIC, random)).ofHiding().get(0);

        assertThat(strongest).extracting("subject", "trait", "often").containsExactly(subject, trait, often);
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
    @CsvSource({"CLASSIC, 6", "POLISH, 6", "CLASSIC, 12"})
    void aPlayerWithNoHabitIsSeldomToldOfOne(Preset preset, int games) {
        long told = IntStream.range(0, 40)
                .filter(player -> !new Habits(Hider.NO_HABIT.games(games, preset.rules(), random))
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
        assertThat(known.learnFrom(Hider.NO_HABIT.games(1, CLASSIC, random).get(0)))
                .isEqualTo(new Lesson(8, List.of(), true));
    }

    @Test
    void aNewHabitTakesThePlaceOfAnOldOne() {
        List<PastGame> games = new ArrayList<>(Hider.RIM.games(15, CLASSIC, random));
        games.addAll(Hider.CENTRE.games(3, CLASSIC, random));

        assertThat(new Habits(games).ofHiding().get(0))
                .isEqualTo(new Finding.Leaning(Subject.SHIPS, Trait.CENTRE, true, 15, 15));
    }

    @Test
    void aLayoutIsToldAsSoonAsItComesAgain() {
        List<PastGame> same = Hider.SAME_FLEET.games(2, CLASSIC, random);

        assertThat(Habits.UNKNOWN.learnFrom(same.get(0))).isEqualTo(new Lesson(0, List.of(), false));
        assertThat(new Habits(same.subList(0, 1)).learnFrom(same.get(1)).knew()).contains(new Finding.Repeating(false));
    }

    @Test
    void anAreaIsToldRatherThanItsRecurringCells() {
        assertThat(new Habits(Hider.BOTTOM_AND_FLAT.games(16, CLASSIC, random)).ofHiding())
                .extracting("trait")
                .contains(Trait.BOTTOM, Trait.HORIZONTAL);
        assertThat(new Habits(Hider.EVEN_LINES.games(16, CLASSIC, random)).ofHiding())
                .extracting("trait")
                .contains(Trait.HORIZONTAL);
    }

    @ParameterizedTest
    @CsvSource({"a1 b1 c1 d1 e1 f1 g1 h1, ON_RIM", "a1 e5 h8 c7 i3 b10 f2 j6, SAME_COLOUR"})
    void findsHowASearchBegins(String cells, Trait trait) {
        List<Shot> misses = Games.cells(cells).stream()
                .map(cell -> new Shot(cell, new ShotResult.Miss()))
                .toList();
        PastGame game = new PastGame(RandomFleets.random(CLASSIC, random), misses);

        assertThat(new Habits(Collections.nCopies(4, game)).ofSearching())
                .contains(new Finding.Leaning(Subject.FIRST_SHOTS, trait, true, 32, 32));
    }

    private PastGame onTheRim(String shots) {
        return new PastGame(
                Hider.RIM.player(CLASSIC, random).get(),
                Games.cells(shots).stream()
                        .map(cell -> new Shot(cell, new ShotResult.Miss()))
                        .toList());
    }

    @Test
    void theRivalKnewOnlyWhatItHadLearnedAndThePlayerKeptTo() {
        String middle = "e5 f5 d4 d7 g6 f3 c5 g4";
        Habits known =
                new Habits(Stream.generate(() -> onTheRim(middle)).limit(4).toList());

        assertThat(known.learnFrom(onTheRim(middle)).knew())
                .containsExactly(
                        new Finding.Leaning(Subject.SHIPS, Trait.ALONG_RIM, true, 25, 25),
                        new Finding.Leaning(Subject.FIRST_SHOTS, Trait.CENTRE, true, 40, 40));
        assertThat(known.learnFrom(onTheRim("a1 j2 b9 e10")).knew())
                .extracting("trait")
                .containsExactly(Trait.ALONG_RIM);
        assertThat(Habits.UNKNOWN.learnFrom(onTheRim(middle)).knew()).isEmpty();
    }

    @Test
    void aGameInProgressIsNoPastGame() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PastGame.of(Records.duel("c3").game(), Side.ONE));
    }
}

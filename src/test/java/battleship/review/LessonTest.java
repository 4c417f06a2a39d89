package battleship.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Preset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code ReviewBenchmark} shows the same over many more games. */
class LessonTest {
    private static final int GAMES = 7;

    @ParameterizedTest
    @CsvSource({
        "RANDOM_SEARCH, turns=alternate, UNLIKELY_AREA BESIDE_MISS",
        "RANDOM_SEARCH, spacing=apart, UNLIKELY_AREA BESIDE_MISS",
        "NO_PARITY, turns=alternate, BESIDE_MISS",
        "NO_PARITY, turns=salvo, BESIDE_MISS",
        "SWEEPS_ROWS, turns=alternate, BESIDE_MISS",
        "CHESSBOARD, turns=alternate, UNLIKELY_AREA",
        "LEAVES_WOUNDED, turns=alternate, WOUNDED_SHIP_LEFT",
        "LEAVES_WOUNDED, hits=named, WOUNDED_SHIP_LEFT",
        "BESIDE_WRECKS, spacing=apart, NO_SHIP_POSSIBLE",
        "IGNORES_CONTACTS, sonar=1, CONTACT_LEFT"
    })
    void aShooterIsToldItsOwnFlawInMostGames(FlawedShooter shooter, String change, String kinds) {
        assertThat(summaries(shooter, change))
                .map(SelfPlay::tipOf)
                .filteredOn(List.of(kinds.split(" "))::contains)
                .hasSizeGreaterThan(GAMES / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"turns=alternate", "sonar=2"})
    void aFlawlessShooterGetsNoTip(String change) {
        assertThat(summaries(FlawedShooter.FLAWLESS, change))
                .map(Summary::lesson)
                .containsOnly(Optional.empty());
    }

    @Test
    void aSearchIsNeitherBlamedNorPraisedWhereTheSonarSoonCoversTheOcean() {
        List<Summary> games = summaries(FlawedShooter.RANDOM_SEARCH, "sonar=2");

        assertThat(games)
                .map(game -> game.ratings().get(0).cellRating().grade())
                .containsOnly(CellRating.Grade.UNGRADED);
        assertThat(games).map(SelfPlay::tipOf).doesNotContain("UNLIKELY_AREA", "BESIDE_MISS");
    }

    private static List<Summary> summaries(FlawedShooter shooter, String change) {
        return SelfPlay.summaries(SelfPlay.changed(Preset.CLASSIC.rules(), change), shooter, GAMES, 1);
    }
}

package battleship.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.computer.Strategy;
import battleship.game.Level;
import battleship.game.Preset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code ReviewBenchmark} shows the same over many more games. */
class FlawTest {
    private static final int GAMES = 7;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "IGNORES_CONTACTS")
    void eachShooterIsToldItsOwnFlawInMostGames(FlawedShooter shooter) {
        assertToldMostly(shooter, "turns=alternate");
    }

    @ParameterizedTest
    @CsvSource({
        "BESIDE_WRECKS, spacing=apart",
        "LEAVES_WOUNDED, hits=named",
        "NO_PARITY, turns=salvo",
        "FLAWLESS, sonar=2",
        "IGNORES_CONTACTS, sonar=1",
        "RANDOM_SEARCH, spacing=apart",
        "CLINGS_TO_CENTRE, size=16x12"
    })
    void soItIsUnderOtherRules(FlawedShooter shooter, String change) {
        assertToldMostly(shooter, change);
    }

    @Test
    void aChessboardIsNeverCalledRandomThoughSalvosMixItWithFinishing() {
        assertThat(SelfPlay.summaries(Preset.SALVO.rules(), FlawedShooter.CHESSBOARD, 30, 128))
                .map(Summary::search)
                .doesNotContain(Search.AT_RANDOM);
    }

    @Test
    void theFlawNamedIsNoTrifleBesideTheRestOfTheWaste() {
        assertThat(SelfPlay.summaries(Preset.CLASSIC.rules(), Strategy.of(Level.NORMAL), 2 * GAMES, 1))
                .filteredOn(game -> game.shotsLost() > 5)
                .isNotEmpty()
                .allMatch(game -> game.flaw().orElseThrow().shotsLost() >= game.shotsLost() / 5);
    }

    private static void assertToldMostly(FlawedShooter shooter, String change) {
        List<Summary> games = SelfPlay.summaries(SelfPlay.changed(Preset.CLASSIC.rules(), change), shooter, GAMES, 1);

        assertThat(games).filteredOn(game -> shooter.isToldBy(game.flaw())).hasSizeGreaterThan(GAMES / 2);
    }
}

package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.cli.Program.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
    private static final String BENCH = "bench --vs normal --size 5 --ships cruiser=1,torpedo-boat=1 --seed 3 ";

    @TempDir
    Path folder;

    private Run bench(String options) {
        return new Program(folder).run(BENCH + options);
    }

    private List<String> gamesAndShots(String options) {
        return bench(options + " --csv")
                .out()
                .lines()
                .skip(1)
                .map(row -> row.substring(0, row.lastIndexOf(',')))
                .toList();
    }

    @Test
    void theReportHasAMeanAHistogramAndATime() {
        Run run = bench("--games 40 --ascii");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("40 games", "seed 3", "5x5", "##", "Time a move")
                .containsPattern("Mean: \\d+\\.\\d\\d \\+/- \\d\\.\\d\\d");
        assertThat(run.err()).contains("20/40", "40/40");
    }

    @Test
    void csvIsTheSameInEveryLanguageAndHoldsNothingElse() {
        Run run = bench("--games 7 --csv --lang fr");
        assertThat(run.out()).matches("game,shots,slowest_ms\\R([1-7],\\d+,\\d+\\.\\d+\\R){7}");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aSeedGivesTheSameShots() {
        assertThat(gamesAndShots("--games 20"))
                .isEqualTo(gamesAndShots("--games 20"))
                .isNotEqualTo(gamesAndShots("--games 20 --seed 4"));
    }

    @Test
    void aFleetsFileGivesAGameALineUnlessFewerAreAsked() throws IOException {
        Files.writeString(folder.resolve("fleets"), "a1 right, c3 down\na1 down, e1 down\nb5 right, a1 right\n");
        assertThat(gamesAndShots("--fleets ~/fleets")).hasSize(3);
        assertThat(gamesAndShots("--fleets ~/fleets --games 2")).hasSize(2);
        assertThat(gamesAndShots("--fleets ~/fleets --games 9")).hasSize(3);
    }

    @Test
    void aBadFleetIsRefusedByItsLine() throws IOException {
        Files.writeString(folder.resolve("fleets"), "a1 right, c3 down\na1 right, b1 down\n");
        Run run = bench("--fleets ~/fleets");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("fleets, line 2:", "overlap");
    }

    @Test
    void anEmptyOrMissingFleetsFileIsRefused() throws IOException {
        assertThat(bench("--fleets ~/fleets").status()).isEqualTo(1);
        Files.writeString(folder.resolve("fleets"), "\n");
        assertThat(bench("--fleets ~/fleets").status()).isEqualTo(1);
    }
}

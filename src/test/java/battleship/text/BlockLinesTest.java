package battleship.text;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.report.Block;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlockLinesTest {
    private static final Block TABLE = new Block.Table(
            List.of("Player", "Wins"), List.of(List.of("Anna Maria Kowalska", "1234"), List.of("Bob", "")), true);

    private static List<String> lines(Block block, int columns) {
        return new BlockLines(columns).lines(block).map(BlockLines.Line::text).toList();
    }

    @Test
    void theWidestColumnOfATableGivesWayAndLosesNothing() {
        assertThat(lines(TABLE, 25))
                .containsExactly("Player               Wins", "Anna Maria Kowalska  1234", "Bob                  -");
        assertThat(lines(TABLE, 18))
                .containsExactly("Player        Wins", "Anna Maria    1234", "Kowalska", "Bob           -");
    }

    @Test
    void everyLineOfARowAnswersWithItsNumber() {
        assertThat(new BlockLines(18).lines(TABLE).map(BlockLines.Line::choice)).containsExactly(0, 1, 1, 2);
    }

    @Test
    void noLineIsWiderThanTheRoom() {
        for (int columns = 2; columns < 30; columns++) {
            assertThat(TerminalText.widest(lines(TABLE, columns))).isLessThanOrEqualTo(columns);
        }
    }

    @Test
    void aChartKeepsItsLastBars() {
        Block chart = new Block.Chart(
                List.of(new Block.Chart.Bar(100, "W"), new Block.Chart.Bar(50, "W"), new Block.Chart.Bar(12, "L")));
        assertThat(lines(chart, 8)).containsExactly("███", "███ ▄▄▄", " 50  12", "  W   L");
    }
}

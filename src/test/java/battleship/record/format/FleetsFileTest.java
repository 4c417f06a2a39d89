package battleship.record.format;

import static battleship.game.Games.fleet;
import static battleship.game.Games.rules;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Fleet;
import battleship.game.Refusal;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.record.Faults;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FleetsFileTest {
    private static final Rules RULES = rules(5, 5, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);

    @TempDir
    Path folder;

    @Test
    void eachLineIsAFleetInPlacingOrder() throws Exception {
        assertThat(read("\uFEFF# Two fleets\r\na1 right, c3 down\r\n\r\n E5 UP,b1\tleft # cornered"))
                .containsExactly(fleet(RULES, "a1 right, c3 down"), fleet(RULES, "e3 down, a1 right"));
    }

    @Test
    void theLargestFileIsReadInAHeapOf64Megabytes() throws Exception {
        Path file = Files.writeString(folder.resolve("fleets.txt"), "a1 up\n".repeat(333_333));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Process counter = new ProcessBuilder(
                        java,
                        "-Xmx64m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FleetCounter.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(counter.getInputStream()).asString(StandardCharsets.UTF_8).endsWith("333333");
    }

    @Test
    void anyFleetComesBackAsItWasWritten() throws Exception {
        Rules wide = rules(25, 7, ShipType.DESTROYER, ShipType.PATROL_BOAT);
        List<String> lines = List.of("w7 right, y1 right", "y5 down, a7 right", "a1 down, x7 right");

        assertThat(FleetsFile.read(Files.write(folder.resolve("wide.txt"), lines, StandardCharsets.UTF_16), wide))
                .isEqualTo(lines.stream().map(line -> fleet(wide, line).ships()).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void binaryDataIsRefusedAtItsLine(String lineEnd) {
        Faults.assertRefused(() -> read("a1 right, c3 down" + lineEnd + lineEnd + "\0"), 3, Fault.Plain.NOT_TEXT);
    }

    @Test
    void aLargerFileIsRefusedWithTheLimit() {
        Faults.assertRefused(() -> read("\n".repeat(2_000_001)), 0, Fault.tooLarge(2_000_000));
    }

    @Test
    void aLineThatNeverEndsIsRefused() {
        Faults.assertRefused(() -> read("a1 right, c3 down ".repeat(100_000)), 1, Fault.of("fault.wrongShipCount", 2));
    }

    @Test
    void aFileWithoutAFleetIsEmpty() {
        Faults.assertRefused(() -> read("# None yet\n"), 0, Fault.Plain.EMPTY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a1 right", "a1 right, a2 right, a3 right"})
    void aFleetHasEveryShipAndNoMore(String line) {
        Faults.assertRefused(() -> read("\n" + line), 2, Fault.of("fault.wrongShipCount", 2));
    }

    @Test
    void aFleetObeysTheRules() {
        Fault offOcean = Fault.illegal(Refusal.of("refusal.offOcean", ShipType.TORPEDO_BOAT));

        Faults.assertRefused(() -> read("a1 right, e5 down"), 1, offOcean);
    }

    @Test
    void aShipHasACellAndADirection() {
        Faults.assertRefused(() -> read("a1 right, c3 sideways"), 1, Fault.Plain.MALFORMED_LINE);
    }

    private List<Fleet> read(String text) throws IOException, UnreadableFile {
        return FleetsFile.read(Files.writeString(folder.resolve("fleets.txt"), text), RULES).stream()
                .map(ships -> Fleet.of(RULES, ships))
                .toList();
    }

    static final class FleetCounter {
        private FleetCounter() {}

        public static void main(String[] arguments) throws UnreadableFile {
            Rules oneBoat = rules(25, 25, ShipType.PATROL_BOAT);
            System.out.print(FleetsFile.read(Path.of(arguments[0]), oneBoat).size());
        }
    }
}

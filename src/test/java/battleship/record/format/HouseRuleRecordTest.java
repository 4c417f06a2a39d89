package battleship.record.format;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.record.Faults;
import battleship.record.GameRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseRuleRecordTest {
    private static final String TEXT = """
            battleship 2
            ocean 6x3
            ships torpedo-boat=1
            spacing touch
            turns salvo
            shots 3
            hits named
            sonar 2
            seed 1
            player 1 human
            player 2 human
            first 1
            place 1 torpedo-boat a1 right
            place 2 torpedo-boat e1 right
            fire 1 d1 miss
            fire 1 e1 hit
            fire 1 c1 miss
            """;

    @Test
    void whatAShotToldFollowsFromTheRules() throws UnreadableFile {
        GameRecord record = RecordReader.parse(TEXT);

        assertThat(record.game().target(Side.ONE).shots())
                .map(Shot::result)
                .containsExactly(
                        new ShotResult.Miss(2, 2),
                        new ShotResult.Hit(ShipType.TORPEDO_BOAT),
                        new ShotResult.Miss(3, 2));
        assertThat(RecordWriter.write(record)).isEqualTo(TEXT);
    }

    @Test
    void houseRulesThatAreOffAreWrittenAsVersionOne() throws UnreadableFile {
        String header = TEXT.substring(0, TEXT.indexOf("place"));
        String rules = "shots 3\nhits named\nsonar 2\n";

        assertThat(RecordWriter.write(
                        RecordReader.parse(header.replace(rules, "shots off\nhits anonymous\nsonar off\n"))))
                .isEqualTo(header.replace(rules, "").replace("battleship 2", "battleship 1"));
    }

    @ParameterizedTest
    @CsvSource({
        "battleship 2, battleship 1, 6, NEEDS_VERSION_2",
        "turns salvo, turns again, 6, CONTRADICTION",
        "ocean 6x3|ships torpedo-boat=1|spacing touch|turns salvo, shots 2|turns again, 3, CONTRADICTION",
        "shots 3, shots 1, 6, MALFORMED_LINE",
        "shots 3, shots 10, 6, MALFORMED_LINE",
        "hits named, hits, 7, MALFORMED_LINE",
        "sonar 2, sonar 4, 8, MALFORMED_LINE",
        "sonar 2, sonar 2 3, 8, MALFORMED_LINE",
        "sonar 2, sonar 2|sonar 2, 9, REPEATED_HEADER",
        "fire 1 d1 miss, sonar 1, 15, HEADER_AFTER_MOVES",
        "d1 miss, d1 miss 2, 15, MALFORMED_LINE"
    })
    void damageIsReportedWithItsLine(String lines, String replacement, int line, Fault.Plain fault) {
        String text = TEXT.replace(lines.replace('|', '\n'), replacement.replace('|', '\n'));
        Faults.assertRefused(() -> RecordReader.parse(text), line, fault);
    }
}

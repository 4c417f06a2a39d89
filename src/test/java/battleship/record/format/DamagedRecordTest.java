package battleship.record.format;

import static battleship.game.Games.cell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import battleship.game.Direction;
import battleship.game.Refusal;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.ShotResult;
import battleship.game.Size;
import battleship.record.Faults;
import battleship.record.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedRecordTest {
    private static final String SALVO = Records.fixture("v1-salvo.txt");
    private static final Ship BOAT = Ship.at(ShipType.TORPEDO_BOAT, cell("a1"), Direction.RIGHT);

    /** The number of a line, what replaces it, and the line and fault to be reported. */
    static Stream<Arguments> damage() {
        return Stream.of(
                arguments(1, "Dear diary", 1, Fault.Plain.NOT_A_RECORD),
                arguments(1, "battleship \u001B[2J", 1, Fault.Plain.NOT_A_RECORD),
                arguments(1, "battleship 4 compressed", 1, Fault.of("fault.newerVersion", "4")),
                arguments(2, "weather calm", 2, Fault.Plain.UNKNOWN_LINE),
                arguments(14, "surrender 1", 14, Fault.Plain.UNKNOWN_LINE),
                arguments(3, "ships", 3, Fault.Plain.NO_SHIP),
                arguments(3, "ships carrier=0", 3, Fault.Plain.NO_SHIP),
                arguments(3, "ocean 4x3", 3, Fault.Plain.REPEATED_HEADER),
                arguments(3, "battleship 1", 3, Fault.Plain.REPEATED_HEADER),
                arguments(8, "player 1 human", 8, Fault.Plain.REPEATED_HEADER),
                arguments(14, "hints 1 1", 14, Fault.Plain.HEADER_AFTER_MOVES),
                arguments(2, "", 10, Fault.of("fault.missingHeader", "ocean")),
                arguments(8, "", 10, Fault.of("fault.missingHeader", "player 2")),
                arguments(7, "player 1 easy", 7, Fault.Plain.FIRST_PLAYER_NOT_HUMAN),
                arguments(6, "aids reveal\nseed 1", 6, Fault.Plain.AID_WITHOUT_COMPUTER),
                arguments(
                        14, "fire 1 d2 sunk", 14, Fault.of("fault.wrongResult", cell("d2"), new ShotResult.Hit(null))),
                arguments(18, "fire 1 c1 hit", 18, Fault.of("fault.wrongResult", cell("c1"), new ShotResult.Miss())),
                illegal(10, "place 1 carrier a1 right", 10, Refusal.of("refusal.noSuchShip", ShipType.CARRIER)),
                illegal(10, "place 1 torpedo-boat a1 up", 10, Refusal.of("refusal.offOcean", ShipType.TORPEDO_BOAT)),
                illegal(11, "place 1 patrol-boat b1 right", 11, Refusal.of("refusal.overlaps", BOAT.type(), BOAT)),
                illegal(4, "spacing apart", 11, Refusal.of("refusal.touches", BOAT.type(), BOAT)),
                illegal(13, "", 14, Refusal.FLEETS_INCOMPLETE),
                illegal(9, "first 2", 14, Refusal.OUT_OF_TURN),
                illegal(16, "fire 1 a1 miss", 16, Refusal.OUT_OF_TURN),
                illegal(14, "fire 1 a0 miss", 14, Refusal.outside(new Size(4, 3))),
                illegal(15, "fire 1 d2 hit", 15, Refusal.of("refusal.repeated", cell("d2"))),
                illegal(17, "fire 1 d2 hit", 17, Refusal.of("refusal.alreadyShot", cell("d2"))),
                illegal(15, "", 14, Refusal.wrongShotCount(2)),
                illegal(15, "resign 1", 14, Refusal.wrongShotCount(2)),
                illegal(18, "", 17, Refusal.wrongShotCount(2)),
                illegal(18, "fire 1 c1 miss\nresign 2", 19, Refusal.GAME_OVER));
    }

    @ParameterizedTest(name = "line {0} as \"{1}\"")
    @MethodSource("damage")
    void damageIsReportedWithItsLineAndCause(int number, String replacement, int line, Fault fault) {
        assertRefused(withLine(number, replacement), line, fault);
        assertRefused(withLine(number, replacement).replace("\n", "\r\n"), line, fault);
    }

    @ParameterizedTest
    @CsvSource({
        "1, battleship 1 1",
        "2, ocean 4",
        "2, ocean 26x3",
        "2, ocean 4x0",
        "2, ocean 4x99999999999",
        "3, ships raft=1",
        "3, ships carrier=-1",
        "3, ships carrier=626",
        "3, ships carrier=1 carrier=1",
        "4, spacing",
        "5, turns salvo again",
        "6, seed 99999999999999999999",
        "6, date 2026-02-30T06:05:03Z",
        "6, date yesterday",
        "6, date 2026-12-25T24:00:00Z",
        "6, date 2026-12-25T23:59:60Z",
        "6, date 2026-12-25T06:05Z",
        "6, date 2026-12-25T06:05:03.5Z",
        "6, date 2026-12-25T06:05:03+01:00",
        "6, date +12026-12-25T06:05:03Z",
        "6, date 12026-12-25T06:05:03Z",
        "6, date -2026-12-25T06:05:03Z",
        "6, aids radar",
        "6, hints 1",
        "8, player 3 human",
        "8, player 2 expert",
        "10, place 1 torpedo-boat a1",
        "14, fire 1 2d hit",
        "14, fire 1 d2 boom",
        "14, fire 1 d2 hit twice",
        "14, resign"
    })
    void aMalformedLineIsRefused(int number, String replacement) {
        assertRefused(withLine(number, replacement), number, Fault.Plain.MALFORMED_LINE);
    }

    @Test
    void aRecordCutInMidLineIsRefused() {
        String text = RecordWriter.write(Records.wonDuel());
        for (int end = 1; end < text.length(); end++) {
            String cut = text.substring(0, end);
            if (text.charAt(end) != '\n' && !cut.endsWith("\n")) {
                UnreadableFile refusal = catchThrowableOfType(UnreadableFile.class, () -> RecordReader.parse(cut));

                assertThat(refusal).as(cut).isNotNull();
                assertThat(refusal.line()).as(cut).isEqualTo(cut.lines().count());
            }
        }
    }

    @Test
    void aTextWithNothingToReadIsEmpty() {
        assertRefused("", 0, Fault.Plain.EMPTY);
        assertRefused("\uFEFF\n# nothing\n", 0, Fault.Plain.EMPTY);
    }

    private static Arguments illegal(int number, String replacement, int line, Refusal refusal) {
        return arguments(number, replacement, line, Fault.illegal(refusal));
    }

    private static String withLine(int number, String replacement) {
        List<String> lines = new ArrayList<>(SALVO.lines().toList());
        lines.set(number - 1, replacement);
        return String.join("\n", lines) + "\n";
    }

    private static void assertRefused(String text, int line, Fault fault) {
        Faults.assertRefused(() -> RecordReader.parse(text), line, fault);
    }
}

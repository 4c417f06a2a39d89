package battleship.record.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.game.Game;
import battleship.game.Games;
import battleship.game.Refusal;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.record.Records;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lines that come close to being right, and must not be read as something else. */
class StrictReadingTest {
    private static final String DUEL = RecordWriter.write(Records.duel("a1"));

    private static void assertRefused(String text, Fault fault) {
        assertThatThrownBy(() -> RecordReader.parse(text))
                .isInstanceOfSatisfying(
                        UnreadableFile.class, e -> assertThat(e.fault()).isEqualTo(fault));
    }

    @ParameterizedTest
    @CsvSource({
        "fire 1 a1, fire 1 11",
        "fire 1 a1, fire 1 {1",
        "fire 1 a1, fire 1 a",
        "fire 1 a1, fire 1 a4294967297",
        "a1 right, a1 right now",
        "2026-12-25T, 2026/12/25T",
        "06:05:03Z, 06.05.03Z"
    })
    void malformedWord(String right, String wrong) {
        assertRefused(DUEL.replace(right, wrong), Fault.Plain.MALFORMED_LINE);
    }

    @Test
    void lastLetterIsAColumnOutsideTheOcean() {
        assertRefused(DUEL.replace("fire 1 a1", "fire 1 z1"), Fault.illegal(Refusal.outside(new Size(3, 3))));
    }

    @Test
    void resignationCannotCutAVolleyShort() {
        Rules salvo =
                Games.rules(3, 3, ShipType.TORPEDO_BOAT, ShipType.PATROL_BOAT).with(Turns.SALVO);
        Game game = Games.battle(salvo, "a1 right, c3 right", "a1 right, c3 right");
        String text = RecordWriter.write(Records.duel().with(game)) + "fire 1 a1 hit\nresign 2\nfire 1 b1 sunk\n";
        assertRefused(text, Fault.illegal(Refusal.wrongShotCount(2)));
    }

    @Test
    void versionLineAloneLacksItsHeader() {
        assertRefused("battleship 1\n", Fault.of("fault.missingHeader", "ocean"));
    }
}

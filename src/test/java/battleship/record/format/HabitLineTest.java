package battleship.record.format;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.habit.Finding;
import battleship.habit.Subject;
import battleship.habit.Trait;
import battleship.record.Faults;
import battleship.record.GameRecord;
import battleship.record.Records;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HabitLineTest {
    private static final String RIVAL = Records.fixture("v3-rival.txt");
    private static final String HIDING = "rival-hiding ships horizontal often 19 20\n";

    @Test
    void whatTheRivalKnewIsReadAndWrittenAsItWas() throws UnreadableFile {
        GameRecord record = RecordReader.parse(RIVAL);

        assertThat(record.rivalKnew())
                .containsExactly(
                        new Finding.Leaning(Subject.SHIPS, Trait.HORIZONTAL, true, 19, 20),
                        new Finding.Leaning(Subject.FIRST_SHOTS, Trait.ON_RIM, false, 2, 30));
        assertThat(RecordWriter.write(record)).isEqualTo(RIVAL);
        assertThat(RecordReader.parse(RIVAL.replace(HIDING, "").replace("place 1", HIDING + "place 1"))
                        .rivalKnew())
                .isEqualTo(record.rivalKnew());
    }

    @ParameterizedTest
    @CsvSource({"same, false", "turned, true"})
    void aLayoutIsReadAndWrittenAsItWas(String word, boolean turned) throws UnreadableFile {
        String text = RIVAL.replace(HIDING, "rival-hiding layout " + word + "\n");

        assertThat(RecordReader.parse(text).rivalKnew()).startsWith(new Finding.Repeating(turned));
        assertThat(RecordWriter.write(RecordReader.parse(text))).isEqualTo(text);
    }

    @Test
    void aRivalThatKnewNothingNeedsOnlyVersionTwo() throws UnreadableFile {
        assertThat(RecordWriter.write(RecordReader.parse(RIVAL).withRivalKnew(List.of())))
                .isEqualTo(Records.fixture("v2-rival.txt"));
    }

    @Test
    void aRecordThatIsCutBackToAnEarlierMoveOpensAndTellsNothing() throws UnreadableFile {
        GameRecord record = RecordReader.parse(RIVAL.replace("fire 1 c2 sunk\n", ""));

        assertThat(record.rivalKnew()).isEmpty();
        assertThat(RecordWriter.write(record)).startsWith("battleship 2").doesNotContain("rival-");
    }

    @Test
    void eachLineKeepsItsComment() {
        String commented = RIVAL.replace("19 20", "19 20 # true").replace("2 30", "2 30 # oops");

        assertThat(Comments.in(commented).addTo(RIVAL)).isEqualTo(commented);
    }

    @ParameterizedTest
    @CsvSource({
        "battleship 3, battleship 2, 11, NEEDS_VERSION_3",
        "player 2 rival, player 2 hard, 11, HABIT_WITHOUT_RIVAL",
        "ships horizontal, boats horizontal, 11, MALFORMED_LINE",
        "horizontal, sideways, 11, MALFORMED_LINE",
        "often, always, 11, MALFORMED_LINE",
        "19 20, 19, 11, MALFORMED_LINE",
        "19 20, 21 20, 11, MALFORMED_LINE",
        "19 20, 0 20, 11, MALFORMED_LINE",
        "19 20, 19 20 21, 11, MALFORMED_LINE",
        "ships horizontal often 19 20, layout new, 11, MALFORMED_LINE",
        "ships horizontal, first-shots centre, 11, MALFORMED_LINE",
        "2 30, 30 30, 12, MALFORMED_LINE",
        "on-rim, vertical, 12, MALFORMED_LINE",
        "first-shots on-rim seldom 2 30, layout same, 12, MALFORMED_LINE",
        "rival-searching first-shots, rival-hiding ships, 12, REPEATED_HEADER",
        "fire 2 c1 miss, rival-hiding layout same, 16, HEADER_AFTER_MOVES"
    })
    void aDamagedLineIsNamed(String good, String bad, int line, Fault.Plain fault) {
        Faults.assertRefused(() -> RecordReader.parse(RIVAL.replace(good, bad)), line, fault);
    }
}

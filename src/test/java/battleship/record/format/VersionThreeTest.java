package battleship.record.format;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.BestOf;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.record.Faults;
import battleship.record.GameRecord;
import battleship.record.Records;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionThreeTest {
    private static final String MATCH = Records.fixture("v3-match.txt");

    @Test
    void aMatchIsReadAndWrittenAsItWas() throws UnreadableFile {
        GameRecord record = RecordReader.parse(MATCH);

        List<Match.Result> results = List.of(
                new Match.Result(1, Side.TWO, false, 3, new Pair<>(1, 2)),
                new Match.Result(2, Side.ONE, true, 0, new Pair<>(0, 0)));
        assertThat(record.match())
                .isEqualTo(new Match("5f0c2a9e41d7b3aa", BestOf.FIVE, Starter.LOSER, new Pair<>(1, 1), results));
        assertThat(RecordWriter.write(record)).isEqualTo(MATCH);
    }

    @Test
    void eachResultKeepsItsComment() {
        String commented = MATCH.replace("3 1 2", "3 1 2 # close").replace("0 0 0", "0 0 0 # supper");

        assertThat(Comments.in(commented).addTo(MATCH)).isEqualTo(commented);
    }

    @ParameterizedTest
    @CsvSource({
        "battleship 3, battleship 2, 7, NEEDS_VERSION_3",
        "5f0c2a9e41d7b3aa, ../other, 7, MALFORMED_LINE",
        "match-game 3, match-game 2, 8, CONTRADICTS_SCORE",
        "opener loser, opener winner, 9, MALFORMED_LINE",
        "result 1 2, result 0 2, 10, MALFORMED_LINE",
        "result 2 1, result 2 2, 11, CONTRADICTS_SCORE",
        "result 2 1, result 3 1, 11, CONTRADICTS_SCORE",
        "result 2 1, result 1 1, 11, REPEATED_HEADER",
        "fire 1 b2 hit, match-game 3, 20, HEADER_AFTER_MOVES"
    })
    void aDamagedLineIsNamed(String good, String bad, int line, Fault.Plain fault) {
        Faults.assertRefused(() -> RecordReader.parse(MATCH.replace(good, bad)), line, fault);
    }

    @Test
    void aMatchNeedsItsId() {
        Faults.assertRefused(
                () -> RecordReader.parse(MATCH.replace("match-id", "#")),
                17,
                Fault.of("fault.missingHeader", "match-id"));
    }
}

package battleship.record.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import battleship.game.BestOf;
import battleship.game.Hits;
import battleship.game.Match;
import battleship.game.Pair;
import battleship.game.Seed;
import battleship.game.ShipType;
import battleship.game.Shot;
import battleship.game.ShotResult;
import battleship.game.Shots;
import battleship.game.Side;
import battleship.game.Sonar;
import battleship.game.Starter;
import battleship.record.GameRecord;
import battleship.record.Records;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionTwoTest {
    private static final String MATCH = Records.fixture("v2-match.txt");

    @Test
    void aMatchKeepsItsScoreAndItsOpenerWhenItIsWrittenAgain() throws UnreadableFile {
        GameRecord record = RecordReader.parse(MATCH);

        assertThat(record.match())
                .extracting(Match::length, Match::wins, Match::starter)
                .containsExactly(BestOf.FIVE, new Pair<>(1, 2), Starter.LOSER);
        assertThat(record.awaitsNextGame()).isTrue();
        Records.assertSameRecord(RecordReader.parse(RecordWriter.write(record)), record);
    }

    @Test
    void theRivalNeedsVersionTwo() throws UnreadableFile {
        String text = Records.fixture("v2-rival.txt");

        assertThat(RecordReader.parse(text).isAgainstRival()).isTrue();
        assertThat(RecordWriter.write(RecordReader.parse(text))).isEqualTo(text);
        assertThatExceptionOfType(UnreadableFile.class)
                .isThrownBy(() -> RecordReader.parse(text.replace("battleship 2", "battleship 1")))
                .extracting(UnreadableFile::fault, UnreadableFile::line)
                .containsExactly(Fault.Plain.NEEDS_VERSION_2, 8);
    }

    @Test
    void theGamesOfAMatchShareAnIdThatOtherPlayersDoNot() throws UnreadableFile {
        String next = MATCH.replace("5 1 2", "5 2 2").replace("1299999994", "4284078398599999994");
        String id = RecordReader.parse(MATCH).match().id();

        assertThat(RecordReader.parse(next).match().id()).isEqualTo(id);
        assertThat(RecordReader.parse(next.replace("Red", "Ann")).match().id()).isNotEqualTo(id);
        assertThat(new Seed(1).nextInMatch().value()).isEqualTo(1954068040790296697L);
    }

    @Test
    void houseRulesAreReadAndWrittenAsTheyWere() throws UnreadableFile {
        String text = Records.fixture("v2-house-rules.txt");

        GameRecord record = RecordReader.parse(text);

        assertThat(record.game().rules().values()).contains(Shots.THREE, Hits.NAMED, Sonar.TWO);
        assertThat(record.game().target(Side.ONE).shots())
                .extracting(Shot::result)
                .containsExactly(
                        new ShotResult.Hit(ShipType.DESTROYER), new ShotResult.Miss(2, 2), new ShotResult.Miss(3, 2));
        assertThat(RecordWriter.write(record)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({
        "match 5 1 2, match 4 0 0, 6, MALFORMED_LINE",
        "match 5 1 2, match off 0 0, 6, MALFORMED_LINE",
        "match 5 1 2, match 5 1, 6, MALFORMED_LINE",
        "match 5 1 2, match 5 -1 0, 6, MALFORMED_LINE",
        "match 5 1 2, match 5 1 2 0, 6, MALFORMED_LINE",
        "match 5 1 2, match 3 1 2, 6, MATCH_ALREADY_DECIDED",
        "match 5 1 2, match 7 999999999 0, 6, MATCH_ALREADY_DECIDED",
        "battleship 2, battleship 1, 6, NEEDS_VERSION_2",
        "first 1, match 5 1 2, 10, REPEATED_HEADER",
        "fire 2 c1 miss, match 5 1 2, 15, HEADER_AFTER_MOVES"
    })
    void aDamagedMatchIsReportedWithItsLine(String good, String bad, int line, Fault.Plain fault) {
        assertThatExceptionOfType(UnreadableFile.class)
                .isThrownBy(() -> RecordReader.parse(MATCH.replace(good, bad)))
                .extracting(UnreadableFile::line, UnreadableFile::fault)
                .containsExactly(line, fault);
    }
}

package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Pair;
import battleship.game.Side;
import battleship.record.format.RecordReader;
import battleship.record.format.RecordWriter;
import battleship.record.format.UnreadableFile;
import org.junit.jupiter.api.Test;

class GameRecordTest {
    @Test
    void hintsAreCountedBySide() {
        assertThat(Records.duel()
                        .withHint(Side.TWO)
                        .withHint(Side.ONE)
                        .withHint(Side.TWO)
                        .hints())
                .isEqualTo(new Pair<>(1, 2));
    }

    @Test
    void onlyTwoHumansShareTheKeyboard() throws UnreadableFile {
        String text = RecordWriter.write(Records.duel());
        assertThat(RecordReader.parse(text).isBetweenHumans()).isTrue();
        assertThat(RecordReader.parse(text.replace("2 human", "2 easy")).isBetweenHumans())
                .isFalse();
    }
}

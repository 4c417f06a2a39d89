package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.record.format.RecordWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

final class Saves {
    private Saves() {}

    /** Saves, and returns the file that holds the game. */
    static Path saved(Autosave autosave, GameRecord record) {
        return autosave.saveOnLeaving(record).orElseThrow();
    }

    static void assertHolds(Path file, GameRecord record) {
        assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent(RecordWriter.write(record));
    }
}

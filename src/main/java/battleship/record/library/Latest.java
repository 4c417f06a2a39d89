package battleship.record.library;

import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.store.DiscardMark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the most recently written game of a kind. Start-up waits for this, so it uses no lambda and no stream. */
enum Latest {
    READABLE,
    UNFINISHED;

    Optional<SavedGame> in(Path folder, int mostFiles) {
        try {
            List<RecordFile> files = RecordFile.newestFirst(folder);
            for (RecordFile file : files.subList(0, Math.min(mostFiles, files.size()))) {
                SavedGame game = read(file);
                if (game != null) {
                    return Optional.of(game);
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Null when the file holds no game of this kind. */
    private @Nullable SavedGame read(RecordFile file) {
        try {
            if (this == UNFINISHED && DiscardMark.isOn(file.path())) {
                return null;
            }
            String text = file.text();
            if (this == UNFINISHED && Glance.seesAnEnding(text)) {
                return null;
            }
            GameRecord record = RecordReader.parse(text);
            return this == READABLE || record.game().isUnderWay() ? SavedGame.of(file, record) : null;
        } catch (UnreadableFile e) {
            return null;
        }
    }
}

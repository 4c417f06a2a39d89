package battleship.record;

import battleship.game.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the most recently written game of a kind. Start-up waits for this, so it uses no lambda and no stream. */
enum Latest {
    READABLE,
    UNFINISHED;

    Optional<Path> in(Path folder, int mostFiles) {
        try {
            List<RecordFile> files = Files.isDirectory(folder) ? RecordFile.newestFirst(folder) : List.of();
            for (RecordFile file : files.subList(0, Math.min(mostFiles, files.size()))) {
                if (accepts(file)) {
                    return Optional.of(file.path());
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private boolean accepts(RecordFile file) {
        try {
            String text = file.text();
            if (this == UNFINISHED && Glance.seesAnEnding(text)) {
                return false;
            }
            Game game = RecordReader.parse(text).game();
            return this == READABLE || game.isUnderWay();
        } catch (UnreadableFile e) {
            return false;
        }
    }
}

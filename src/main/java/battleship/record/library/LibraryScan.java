package battleship.record.library;

import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads every record of a folder. */
final class LibraryScan {
    private final List<SavedGame> games = new ArrayList<>();
    private final List<Library.Unreadable> unreadable = new ArrayList<>();

    private LibraryScan() {}

    static Library of(Path folder) {
        LibraryScan scan = new LibraryScan();
        for (RecordFile file : scan.list(folder)) {
            scan.read(file);
        }
        scan.games.sort(Comparator.comparing(SavedGame::date).thenComparing(SavedGame::file, RecordFile::compareNames));
        scan.unreadable.sort(Comparator.comparing(Library.Unreadable::file));
        return new Library(scan.games, scan.unreadable);
    }

    private List<RecordFile> list(Path folder) {
        try {
            return RecordFile.newestFirst(folder);
        } catch (IOException e) {
            unreadable.add(new Library.Unreadable(folder, UnreadableFile.of(e)));
            return List.of();
        }
    }

    private void read(RecordFile file) {
        try {
            String text = file.text();
            Optional<SavedGame> tallied = Tally.summarise(file, text);
            games.add(tallied.isPresent() ? tallied.get() : SavedGame.of(file, RecordReader.parse(text)));
        } catch (UnreadableFile e) {
            unreadable.add(new Library.Unreadable(file.path(), e));
        }
    }
}

package battleship.record.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An empty hidden file beside a record, which says that its player gave the game up for a new one. */
public final class DiscardMark {
    private DiscardMark() {}

    public static boolean isOn(Path record) {
        return Files.exists(markOf(record));
    }

    static void put(Path record) {
        try {
            OwnerOnly.createFile(markOf(record)).close();
        } catch (IOException e) {
            // Either it is marked already, or the game will be offered once more.
        }
    }

    public static void remove(Path record) {
        try {
            Files.deleteIfExists(markOf(record));
        } catch (IOException e) {
            // The game is still listed, and can be resumed by its name.
        }
    }

    private static Path markOf(Path record) {
        return record.resolveSibling("." + record.getFileName() + ".discarded");
    }
}

package battleship.hosting;

import battleship.record.GameRecord;
import battleship.record.OwnerOnly;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stores the join code and the port while a game or match is unfinished, so that the same invitation works after
 * resuming. They are not in the game's record, because players share records. If they cannot be stored, a resumed game
 * gets a new invitation.
 */
final class KeptCode {
    private static final Pattern LINE = Pattern.compile("(\\S+) ([0-9]{1,5})\\s*");

    private final @Nullable Path folder;
    private final Entry entry;
    private @Nullable Path file;

    record Entry(JoinCode code, int port) {}

    KeptCode(HostOptions options, Entry entry) {
        this.folder = options.sshFolder();
        this.entry = entry;
    }

    /** The code and port that were stored for the game being resumed, if any. */
    static Optional<Entry> find(HostOptions options) {
        Path file = fileOf(options.sshFolder(), options.resumed());
        try {
            Matcher line = LINE.matcher(file == null ? "" : Files.readString(file));
            return line.matches()
                    ? JoinCode.read(line.group(1)).map(code -> new Entry(code, Integer.parseInt(line.group(2))))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Call this after each change of the hosted game. It writes or deletes the file as needed. */
    void follow(GameRecord record) {
        Path wanted = fileOf(folder, record);
        Path earlier = file;
        // A game that has not begun is not saved, so it cannot be resumed.
        if (Objects.equals(wanted, earlier) || !record.hasBegun()) {
            return;
        }
        file = wanted;
        try {
            if (wanted != null) {
                Files.deleteIfExists(wanted);
                try (FileChannel out = OwnerOnly.createFile(wanted)) {
                    out.write(StandardCharsets.UTF_8.encode(entry.code().inGroups() + " " + entry.port() + "\n"));
                }
            }
            if (earlier != null) {
                Files.deleteIfExists(earlier);
            }
        } catch (IOException e) {
            // The game goes on. Resuming it will need a new invitation.
        }
    }

    /** The file is named after the game's date and seed, which never change. Null if the game cannot be resumed. */
    private static @Nullable Path fileOf(@Nullable Path folder, @Nullable GameRecord record) {
        if (folder == null || record == null || (record.game().isOver() && !record.awaitsNextGame())) {
            return null;
        }
        long begun = record.date() == null ? 0 : record.date().getEpochSecond();
        return folder.resolve(
                "code-" + begun + "-" + Long.toHexString(record.seed().value()));
    }
}

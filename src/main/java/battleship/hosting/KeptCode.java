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
 * Keeps an invitation's code and port for as long as its game or match can go on. They have a file of their own, since
 * a record is passed around. Where that file fails, the next hosting just shows a new line.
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

    /** What was kept for the game that is hosted again. */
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

    /** To be told of each change of the hosted game. */
    void follow(GameRecord record) {
        Path wanted = fileOf(folder, record);
        Path earlier = file;
        // A game that has not begun has no file to be resumed from.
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
            // This hosting goes on all the same.
        }
    }

    /** Named after what no move and no renaming of the record changes. Null for a game that cannot go on. */
    private static @Nullable Path fileOf(@Nullable Path folder, @Nullable GameRecord record) {
        if (folder == null || record == null || (record.game().isOver() && !record.awaitsNextGame())) {
            return null;
        }
        long begun = record.date() == null ? 0 : record.date().getEpochSecond();
        return folder.resolve(
                "code-" + begun + "-" + Long.toHexString(record.seed().value()));
    }
}

package battleship.record.store;

import battleship.record.GameRecord;
import battleship.record.format.Comments;
import battleship.record.format.RecordReader;
import battleship.record.format.TextFile;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps each game of one running program on disk, and says when that stops or starts working. For one thread. */
public final class Autosave implements AutoCloseable {
    /** Stands for the folder of a user who has no home. */
    private static final Path NO_HOME = Path.of("HOME");

    private final boolean enabled;
    private final @Nullable Path folder;
    private final @Nullable Path namedFile;
    private @Nullable GameFile file;
    /** The last game of an undecided match, which stands for the match until the next one has a file. */
    private @Nullable GameFile lastEnding;

    private @Nullable Path lastWritten;
    private boolean resumed;
    private boolean resumedWithoutShips;
    private boolean inOutage;

    private Autosave(boolean enabled, @Nullable Path folder, @Nullable Path namedFile) {
        this.enabled = enabled;
        this.folder = folder;
        this.namedFile = namedFile;
    }

    /** One file a game, named by its date. With no folder, only a resumed game can be saved. */
    public static Autosave inFolder(@Nullable Path folder) {
        return new Autosave(true, folder, null);
    }

    /** To that file, or to a numbered name beside it when it exists. */
    public static Autosave toFile(Path file) {
        return new Autosave(true, null, file);
    }

    /** Reads, but never writes. */
    public static Autosave off() {
        return new Autosave(false, null, null);
    }

    /** Reads a saved game, and goes on writing it to its own file unless another one was named. */
    public GameRecord resume(Path source) throws UnreadableFile {
        byte[] bytes = TextFile.bytes(source, RecordReader.MAX_BYTES);
        String text = TextFile.decode(bytes);
        GameRecord record = RecordReader.parse(text);
        Comments comments = Comments.in(text);
        boolean copied = namedFile != null && !isSameFile(source, namedFile);
        file = namedFile != null && copied
                ? new GameFile(namedFile, comments)
                : new GameFile(source, comments, bytes, record);
        resumed = true;
        resumedWithoutShips = !copied && !record.game().hasShip();
        return record;
    }

    /** The next save belongs to a new game, and gets a file of its own. */
    public void startGame() {
        file = null;
        resumed = false;
        resumedWithoutShips = false;
    }

    /** Brings the file up to date. A game with no ship leaves none, unless its user wrote it or commented it. */
    public Optional<SaveNews> save(GameRecord record) {
        if (record.awaitsNextGame()) {
            lastEnding = file;
        } else if (record.match().game() == 1 || record.game().isOver()) {
            lastEnding = null;
        }
        if (!enabled || (file != null && file.holds(record))) {
            return Optional.empty();
        }
        if (!record.game().hasShip() && !isUsersFile()) {
            deleteFile();
            return Optional.empty();
        }
        if (file == null) {
            file = newFile(record);
        }
        return file == null ? failed(NO_HOME, SaveNews.Cause.NO_FOLDER) : write(file, record);
    }

    /** Tries once more if need be, and returns the file that holds this very game now, or the one that its match goes on from. */
    public Optional<Path> saveOnLeaving(GameRecord record) {
        save(record);
        if (!record.game().hasShip() && lastEnding != null && lastEnding.wasReadOrWritten() && !inOutage) {
            return Optional.of(lastEnding.path());
        }
        return file != null && record.game().hasShip() && file.holds(record)
                ? Optional.of(file.path())
                : Optional.empty();
    }

    /** The player gave this game up. It stays listed, but is not offered again until someone plays on in it. */
    public void discard() {
        GameFile givenUp = file == null ? lastEnding : file;
        if (enabled && givenUp != null && givenUp.wasReadOrWritten()) {
            DiscardMark.put(givenUp.path());
        }
    }

    /** No file stays open between saves, so this only clears away what killed programs left beside the record. */
    @Override
    public void close() {
        if (lastWritten != null) {
            TempFile.sweepBeside(lastWritten);
        }
    }

    private @Nullable GameFile newFile(GameRecord record) {
        if (folder == null) {
            return namedFile == null ? null : new GameFile(namedFile, Comments.NONE);
        }
        DateTimeFormatter name = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss'.txt'", Locale.ROOT)
                .withZone(ZoneOffset.UTC);
        Instant date = Objects.requireNonNullElseGet(record.date(), Instant::now);
        return new GameFile(folder.resolve(name.format(date)), Comments.NONE);
    }

    private Optional<SaveNews> write(GameFile target, GameRecord record) {
        Path expected = target.path();
        // Nobody has seen the name of a new file in the folder, so nobody needs to hear that it changed.
        Path unnamedIn = target.wasReadOrWritten() || resumed ? null : folder;
        try {
            if (folder != null && isSameFile(folder, expected.toAbsolutePath().resolveSibling(""))) {
                OwnerOnly.createFolder(folder);
            }
            target.write(record);
        } catch (IOException e) {
            return failed(Objects.requireNonNullElse(unnamedIn, expected), WriteFailure.causeOf(e, expected));
        }
        lastWritten = target.path();
        if (inOutage) {
            inOutage = false;
            return Optional.of(new SaveNews.Recovered(target.path()));
        }
        boolean moved = unnamedIn == null && !target.path().equals(expected);
        return moved ? Optional.of(new SaveNews.Moved(target.path())) : Optional.empty();
    }

    private Optional<SaveNews> failed(Path where, SaveNews.Cause cause) {
        boolean told = inOutage;
        inOutage = true;
        return told ? Optional.empty() : Optional.of(new SaveNews.Failed(where, cause));
    }

    private boolean isUsersFile() {
        return resumedWithoutShips || (file != null && file.wasReadOrWritten() && file.hasComments());
    }

    private void deleteFile() {
        try {
            if (file != null) {
                file.delete();
            }
            if (!resumed) {
                file = null;
            }
        } catch (IOException e) {
            // No move is at stake, and the next save tries again.
        }
    }

    private static boolean isSameFile(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
}

package battleship.flow;

import battleship.flow.scene.Notice;
import battleship.game.Side;
import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import battleship.record.format.UnreadableFile;
import battleship.record.store.Saver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the game on disk after every answer that changed it. A failure is told once, and stops nothing. */
public final class Autosave implements AutoCloseable {
    private final @Nullable Saver saver;
    private final Path destination;
    private final boolean named;
    private int gameNumber;
    private @Nullable GameRecord lastSeen;
    private @Nullable Path file;
    private boolean upToDate;
    private boolean warned;

    private Autosave(@Nullable Saver saver, Path destination, boolean named, boolean warned) {
        this.saver = saver;
        this.destination = destination;
        this.named = named;
        this.warned = warned;
    }

    /** With no folder, as for a user without a home, only a resumed game can be saved. */
    public static Autosave inFolder(@Nullable Path folder) {
        return new Autosave(Saver.inFolder(folder), folder == null ? Path.of("HOME") : folder, false, false);
    }

    public static Autosave toFile(Path file) {
        return new Autosave(Saver.toFile(file), file, true, false);
    }

    public static Autosave off() {
        return new Autosave(null, Path.of(""), false, true);
    }

    /** Reads a saved game, and goes on writing it to its own file unless another one was named. */
    Match reopen(Series series, Path source) throws UnreadableFile {
        if (named && !isSameFile(source, destination)) {
            return series.resumedMatch(RecordReader.read(source));
        }
        // Adopting comes first, so that a move saved meanwhile by another copy is noticed and not overwritten.
        if (saver != null) {
            saver.adopt(source);
        }
        Match match = series.resumedMatch(RecordReader.read(source));
        gameNumber = match.series().games();
        file = source;
        lastSeen = match.record();
        upToDate = true;
        return match;
    }

    @Override
    public void close() {
        if (saver != null) {
            saver.close();
        }
    }

    private static boolean isSameFile(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    /** Records are immutable, and an answer that plays nothing keeps the very same one. */
    @SuppressWarnings("ReferenceEquality")
    Optional<Notice> save(Match match) {
        if (match.record() == lastSeen) {
            return Optional.empty();
        }
        lastSeen = match.record();
        upToDate = false;
        if (saver == null) {
            return Optional.empty();
        }
        if (match.series().games() != gameNumber) {
            gameNumber = match.series().games();
            saver.startGame();
            file = null;
        }
        boolean blank = file == null && match.game().fleet(Side.ONE).size() == 0;
        return blank ? Optional.empty() : write(saver, match.record());
    }

    private Optional<Notice> write(Saver writer, GameRecord record) {
        Path expected = file == null && named ? destination : file;
        try {
            Path written = writer.save(record);
            file = written;
            upToDate = true;
            boolean elsewhere = expected != null && !isSameFile(expected, written);
            return elsewhere ? Optional.of(new Notice.SavedElsewhere(written)) : Optional.empty();
        } catch (IOException e) {
            boolean first = !warned;
            warned = true;
            return first ? Optional.of(new Notice.SaveFailed(file == null ? destination : file)) : Optional.empty();
        }
    }

    /** The file from which the match can be resumed as it stands. */
    Optional<Path> resumable(Match match) {
        return upToDate && match.game().isUnderWay() ? Optional.ofNullable(file) : Optional.empty();
    }

    boolean wouldLose(Match match) {
        return match.game().isUnderWay() && !upToDate;
    }
}

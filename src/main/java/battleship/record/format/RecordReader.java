package battleship.record.format;

import battleship.record.GameRecord;
import java.nio.file.Path;
import java.util.Iterator;

/** Reads a record by replaying its moves through the rules, so the result is always a legal game. */
public final class RecordReader {
    public static final int MAX_BYTES = 1_000_000;
    private static final int MAX_VERSION_LENGTH = 12;

    private RecordReader() {}

    public static GameRecord read(Path file) throws UnreadableFile {
        return parse(TextFile.read(file, MAX_BYTES));
    }

    /** The game as it stood before its first move. */
    public static GameRecord readHeader(Path file) throws UnreadableFile {
        return parse(TextFile.read(file, MAX_BYTES), false);
    }

    public static GameRecord parse(String text) throws UnreadableFile {
        return parse(text, true);
    }

    private static GameRecord parse(String text, boolean withMoves) throws UnreadableFile {
        Iterator<Line> lines = Line.allIn(text).filter(Line::hasWord).iterator();
        if (!lines.hasNext()) {
            throw new UnreadableFile(Fault.Plain.EMPTY);
        }
        Line line = lines.next();
        HeaderReader header = new HeaderReader(version(line));
        while (lines.hasNext()) {
            line = lines.next();
            String keyword = line.word();
            if (MoveReader.knows(keyword)) {
                GameRecord start = header.finish(line);
                if (!withMoves) {
                    return start;
                }
                MoveReader moves = new MoveReader(start.game());
                moves.read(keyword, line);
                return start.with(moves.finish(lines));
            }
            header.read(keyword, line);
        }
        return header.finish(line);
    }

    private static int version(Line line) throws UnreadableFile {
        if (!line.word().equals("battleship") || !line.hasWord()) {
            throw line.refused(Fault.Plain.NOT_A_RECORD);
        }
        String version = line.word();
        if (!RecordWriter.VERSIONS.contains(version)) {
            throw line.refused(isVersion(version) ? Fault.of("fault.newerVersion", version) : Fault.Plain.NOT_A_RECORD);
        }
        line.requireEnd();
        return Integer.parseInt(version);
    }

    private static boolean isVersion(String word) {
        return word.length() <= MAX_VERSION_LENGTH && word.matches("[1-9][0-9]*(\\.[0-9]+)*");
    }
}

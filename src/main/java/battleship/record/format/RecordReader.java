package battleship.record.format;

import battleship.game.Game;
import battleship.record.GameRecord;
import java.nio.file.Path;

/** Reading a record is replaying it: what comes back is a legal game, or nothing does. */
public final class RecordReader {
    public static final int MAX_BYTES = 1_000_000;
    private static final int MAX_VERSION_LENGTH = 12;

    private RecordReader() {}

    public static GameRecord read(Path file) throws UnreadableFile {
        return parse(TextFile.read(file, MAX_BYTES));
    }

    public static GameRecord parse(String text) throws UnreadableFile {
        LineScanner lines = new LineScanner(text);
        Line last = readVersion(lines);
        HeaderReader header = new HeaderReader();
        for (Line line = lines.next(); line != null; line = lines.next()) {
            String keyword = line.word();
            if (MoveReader.knows(keyword)) {
                GameRecord start = header.finish(line);
                MoveReader moves = new MoveReader(start.game());
                moves.read(keyword, line);
                return start.with(readMoves(moves, lines));
            }
            header.read(keyword, line);
            last = line;
        }
        return header.finish(last);
    }

    private static Game readMoves(MoveReader moves, LineScanner lines) throws UnreadableFile {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            moves.read(line.word(), line);
        }
        return moves.finish();
    }

    private static Line readVersion(LineScanner lines) throws UnreadableFile {
        Line line = lines.next();
        if (line == null) {
            throw new UnreadableFile(Fault.Plain.EMPTY);
        }
        if (!line.word().equals("battleship") || !line.hasWord()) {
            throw line.refused(Fault.Plain.NOT_A_RECORD);
        }
        String version = line.word();
        if (!version.equals(RecordWriter.VERSION)) {
            throw line.refused(isVersion(version) ? new Fault.NewerVersion(version) : Fault.Plain.NOT_A_RECORD);
        }
        line.requireEnd();
        return line;
    }

    private static boolean isVersion(String word) {
        return word.length() <= MAX_VERSION_LENGTH && word.matches("[1-9][0-9]*(\\.[0-9]+)*");
    }
}

package battleship.record.library;

import battleship.record.format.Header;
import battleship.record.format.Line;
import battleship.record.format.LineScanner;
import battleship.record.format.RecordWriter;
import battleship.record.format.UnreadableFile;

/**
 * Tells most finished games from their text alone, many times faster than a replay. It knows lines only as
 * {@link RecordWriter} spells them, so it may overlook an ending, but never sees one in a legal game that goes on.
 */
public final class Glance {
    private static final String SHIPS = "\nships ";
    private static final String SUNK = " sunk\n";
    private static final int LONGEST_SHOT = "fire 1 y25".length();

    private Glance() {}

    public static boolean seesAnEnding(String text) {
        int ships = shipsInAFleet(text);
        return sinkings(text, "fire 1 ") >= ships || sinkings(text, "fire 2 ") >= ships || text.contains("\nresign ");
    }

    /** More than could ever sink, when the text does not plainly say. */
    private static int shipsInAFleet(String text) {
        int start = text.indexOf(SHIPS);
        Line line = start < 0 ? null : new LineScanner(text.substring(start + SHIPS.length())).next();
        try {
            return line == null ? Integer.MAX_VALUE : Header.ships(line).total();
        } catch (UnreadableFile e) {
            return Integer.MAX_VALUE;
        }
    }

    private static int sinkings(String text, String shotBySide) {
        int sinkings = 0;
        for (int end = text.indexOf(SUNK); end >= 0; end = text.indexOf(SUNK, end + 1)) {
            int start = text.lastIndexOf('\n', end) + 1;
            // In a longer line the word could belong to a comment.
            if (text.startsWith(shotBySide, start) && end - start <= LONGEST_SHOT) {
                sinkings++;
            }
        }
        return sinkings;
    }
}

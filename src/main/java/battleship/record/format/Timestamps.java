package battleship.record.format;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Instants in UTC, to the second. {@code DateTimeFormatter} takes longer to load than a record takes to read. */
public final class Timestamps {
    private static final String SHAPE = "0000-00-00t00:00:00z";

    private Timestamps() {}

    /** Such as {@code 2026-12-25T06:05:03Z}. */
    static String write(Instant instant) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(instant.getEpochSecond(), 0, ZoneOffset.UTC);
        // A LocalDateTime leaves out its seconds when they are zero.
        return time + (time.getSecond() == 0 ? ":00Z" : "Z");
    }

    /** Such as {@code 2026-12-25-060503}, which every file system accepts. */
    public static String forFileName(Instant instant) {
        return write(instant).replace('T', '-').replace(":", "").replace("Z", "");
    }

    static Instant read(Line line) throws UnreadableFile {
        String word = line.word();
        line.require(word.length() == SHAPE.length());
        for (int i = 0; i < SHAPE.length(); i++) {
            line.require(SHAPE.charAt(i) == '0' || SHAPE.charAt(i) == word.charAt(i));
        }
        try {
            return LocalDateTime.of(
                            line.count(word.substring(0, 4)),
                            line.count(word.substring(5, 7)),
                            line.count(word.substring(8, 10)),
                            line.count(word.substring(11, 13)),
                            line.count(word.substring(14, 16)),
                            line.count(word.substring(17, 19)))
                    .toInstant(ZoneOffset.UTC);
        } catch (DateTimeException e) {
            throw line.refused(Fault.Plain.MALFORMED_LINE);
        }
    }
}

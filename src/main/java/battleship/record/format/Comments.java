package battleship.record.format;

import battleship.game.Side;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The comments and blank lines that a user added to a record. Each is attached to the line that it ends or precedes, so
 * that it can be put back when the record is written again.
 */
public record Comments(List<Comments.Annotated> lines, List<String> closing) {
    public static final Comments NONE = new Comments(List.of(), List.of());

    /**
     * A line of the record with its comments.
     *
     * @param key identifies the line within its record, whatever its spacing and letter case
     */
    record Annotated(String key, List<String> above, String trailing) {}

    /** The text must be a record that {@link RecordReader} accepts. */
    public static Comments in(String text) {
        List<Annotated> lines = new ArrayList<>();
        List<String> above = new ArrayList<>();
        Line.allIn(text.replaceFirst("^\uFEFF", "").stripTrailing()).forEach(line -> {
            if (line.hasWord()) {
                String key = keyOf(line);
                lines.add(new Annotated(key, List.copyOf(above), line.comment(key.startsWith("player"))));
                above.clear();
            } else {
                above.add(line.text());
            }
        });
        return new Comments(lines, above);
    }

    public boolean isEmpty() {
        return closing.isEmpty()
                && lines.stream()
                        .allMatch(line ->
                                line.above().isEmpty() && line.trailing().isEmpty());
    }

    /**
     * Adds the comments to the output of {@link RecordWriter}. If a line is gone, its comments move to the next one.
     */
    public String addTo(String record) {
        if (isEmpty()) {
            return record;
        }
        Map<String, String> written = new LinkedHashMap<>();
        Line.allIn(record).forEach(line -> written.put(keyOf(line), line.text()));
        List<String> pending = new ArrayList<>();
        String lastKept = "";
        for (Annotated line : lines) {
            pending.addAll(line.above());
            String text = written.get(line.key());
            if (text != null) {
                pending.add(text + (line.trailing().startsWith("#") ? " " : "") + line.trailing());
                written.put(line.key(), String.join("\n", pending));
                pending.clear();
                lastKept = line.key();
            } else if (!line.trailing().isEmpty()) {
                pending.add(line.trailing().strip());
            }
        }
        pending.addAll(closing);
        if (!pending.isEmpty()) {
            written.merge(lastKept, "\n" + String.join("\n", pending), String::concat);
        }
        return String.join("\n", written.values()) + "\n";
    }

    private static String keyOf(Line line) {
        try {
            String keyword = line.word();
            return switch (keyword) {
                case "place" -> keyword + line.side() + MoveReader.ship(line).cells();
                case "fire" -> keyword + line.side() + line.cell();
                case "match-result" -> keyword + line.count();
                case "player" -> {
                    Side side = line.side();
                    line.word();
                    yield keyword + side;
                }
                default -> keyword;
            };
        } catch (UnreadableFile e) {
            throw new IllegalArgumentException("Not a record", e);
        }
    }
}

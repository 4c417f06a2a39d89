package battleship.record.format;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Lines of {@code key = value}. A value is read as a name is in a record, comments included. */
public final class KeyValueText {
    private static final Pattern KEY = Pattern.compile("[\\w.-]+");

    private KeyValueText() {}

    /** Keys are found in any letter case, and the last line of a key counts. */
    public static Map<String, String> parse(String text) throws UnreadableFile {
        Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        LineScanner lines = new LineScanner(text);
        for (Line line = lines.next(); line != null; line = lines.next()) {
            String[] keyAndValue = line.freeText().split("=", 2);
            String key = keyAndValue[0].strip();
            line.require(keyAndValue.length == 2 && KEY.matcher(key).matches());
            values.put(key, unquoted(NameEscaping.read(keyAndValue[1].strip())));
        }
        return Collections.unmodifiableMap(values);
    }

    /** Sorted by key. A key is made of ASCII letters, digits and {@code _.-}, and a value is one line. */
    public static String write(Map<String, String> values) {
        StringBuilder text = new StringBuilder();
        new TreeMap<>(values).forEach((key, value) -> {
            if (!KEY.matcher(key).matches() || value.chars().anyMatch(Character::isISOControl)) {
                throw new IllegalArgumentException("Not a setting: " + key);
            }

            boolean needsQuotes = isQuoted(value) || !value.equals(value.strip());
            text.append((key + " = " + NameEscaping.write(needsQuotes ? '"' + value + '"' : value)).strip())
                    .append('\n');
        });
        return text.toString();
    }

    private static String unquoted(String value) {
        return isQuoted(value) ? value.substring(1, value.length() - 1) : value;
    }

    private static boolean isQuoted(String value) {
        return value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
    }
}

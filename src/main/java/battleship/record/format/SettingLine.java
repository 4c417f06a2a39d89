package battleship.record.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A line of the settings file. Its value is read as a name is in a record, comments included.
 *
 * @param key in lower case; empty if the line sets nothing
 * @param fault why a line that is no comment sets nothing
 */
public record SettingLine(
        int number,
        String text,
        String key,
        String value,
        String comment,
        @Nullable Fault fault) {
    public static List<SettingLine> allIn(byte[] file) throws UnreadableFile {
        List<SettingLine> lines = new ArrayList<>();
        for (String text :
                TextFile.decodeLeniently(file).replace("\uFEFF", "").lines().toList()) {
            lines.add(parse(lines.size() + 1, text));
        }
        return lines;
    }

    private static SettingLine parse(int number, String text) {
        Line line = new Line(number, text);
        if (text.contains("\0")) {
            return new SettingLine(number, text, "", "", "", Fault.Plain.NOT_TEXT);
        }
        if (!line.hasWord()) {
            return new SettingLine(number, text, "", "", "", null);
        }
        String comment = line.comment(true);
        String[] keyAndValue = line.freeText().split("=", 2);
        String key = keyAndValue[0].strip().toLowerCase(Locale.ROOT);
        if (keyAndValue.length < 2 || key.isEmpty()) {
            return new SettingLine(number, text, "", "", "", Fault.Plain.NOT_A_SETTING);
        }
        String value = Line.unescape(keyAndValue[1].strip());
        return new SettingLine(
                number, text, key, isQuoted(value) ? value.substring(1, value.length() - 1) : value, comment, null);
    }

    public static String write(String key, String value) {
        boolean needsQuotes = isQuoted(value) || !value.equals(value.strip());
        return (key + " = " + Line.escape(needsQuotes ? '"' + value + '"' : value)).strip();
    }

    private static boolean isQuoted(String value) {
        return value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
    }
}

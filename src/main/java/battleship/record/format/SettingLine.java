package battleship.record.format;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A line of the settings file. Its value follows the same rules for comments and escapes as a name in a record.
 *
 * @param key in lower case; empty if the line sets nothing
 * @param fault what is wrong with the line; null for a valid setting, a comment or a blank line
 */
public record SettingLine(
        String text,
        String key,
        String value,
        String comment,
        @Nullable Fault fault) {
    public static List<SettingLine> allIn(byte[] file) throws UnreadableFile {
        return Line.allIn(TextFile.decodeLeniently(file).replace("\uFEFF", ""))
                .map(SettingLine::parse)
                .toList();
    }

    private static SettingLine parse(Line line) {
        boolean isText = !line.text().contains("\0");
        if (!isText || !line.hasWord()) {
            return new SettingLine(line.text(), "", "", "", isText ? null : Fault.Plain.NOT_TEXT);
        }
        String comment = line.comment(true);
        String[] keyAndValue = line.freeText().split("=", 2);
        String key = keyAndValue[0].strip().toLowerCase(Locale.ROOT);
        if (keyAndValue.length < 2 || key.isEmpty()) {
            return new SettingLine(line.text(), "", "", "", Fault.Plain.NOT_A_SETTING);
        }
        String value = Line.unescape(keyAndValue[1].strip());
        return new SettingLine(
                line.text(), key, isQuoted(value) ? value.substring(1, value.length() - 1) : value, comment, null);
    }

    public static String write(String key, String value) {
        return key + " = " + Line.escape(isQuoted(value) || !value.equals(value.strip()) ? '"' + value + '"' : value);
    }

    private static boolean isQuoted(String value) {
        return value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
    }
}

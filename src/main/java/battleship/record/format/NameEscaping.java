package battleship.record.format;

import java.util.StringJoiner;

/** A lone {@code #} would start a comment, so in a name it is written with a backslash before it. */
final class NameEscaping {
    private NameEscaping() {}

    static String write(String name) {
        StringJoiner written = new StringJoiner(" ");
        for (String word : name.split(" ", -1)) {
            written.add(needsEscape(word) ? "\\" + word : word);
        }
        return written.toString();
    }

    static String read(String written) {
        StringJoiner name = new StringJoiner(" ");
        for (String word : written.split(" ", -1)) {

            name.add(needsEscape(word) ? word.substring(1) : word);
        }
        return name.toString();
    }

    /** A lone {@code #}, and also one behind backslashes, which would otherwise read as an escape. */
    private static boolean needsEscape(String word) {
        return word.endsWith("#") && word.replace("\\", "").equals("#");
    }
}

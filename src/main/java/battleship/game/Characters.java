package battleship.game;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into characters as a reader sees them: a flag, or a letter with its accents, is one character. */
public final class Characters {
    /** An invisible mark, such as the left-to-right mark, stays with the character before it. */
    private static final Pattern CHARACTER = Pattern.compile("\\X\\p{Cf}*");

    private Characters() {}

    public static List<String> of(String text) {
        return CHARACTER.matcher(text).results().map(MatchResult::group).toList();
    }

    /** The first character, or an empty string if the text is empty. */
    public static String first(String text) {
        Matcher matcher = CHARACTER.matcher(text);
        return matcher.find() ? matcher.group() : "";
    }

    /** The last character, or an empty string if the text is empty. */
    public static String last(String text) {
        List<String> characters = of(text);
        return characters.isEmpty() ? "" : characters.get(characters.size() - 1);
    }

    /** The longest run of whole characters at the start of the text whose sizes add up to at most the limit. */
    public static String cut(String text, int limit, ToIntFunction<String> size) {
        Matcher matcher = CHARACTER.matcher(text);
        int used = 0;
        while (matcher.find()) {
            used += size.applyAsInt(matcher.group());
            if (used > limit) {
                return text.substring(0, matcher.start());
            }
        }
        return text;
    }

    public static int codePoints(String text) {
        return text.codePointCount(0, text.length());
    }
}

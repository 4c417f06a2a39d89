package battleship.text;

import battleship.game.Characters;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/** Measures and arranges text in terminal columns, where a character may take none, one or two. */
public final class TerminalText {
    private static final int FIRST_COMBINING = 0x300;
    private static final int GAP = 2;
    private static final char LEFT_TO_RIGHT_MARK = 0x200E;
    private static final String CLINGS_TO_PREVIOUS = "?!:;%»";
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private TerminalText() {}

    private static int width(int character) {
        return character < FIRST_COMBINING ? 1 : Math.max(0, WCWidth.wcwidth(character));
    }

    public static int width(String text) {
        return text.codePoints().map(TerminalText::width).sum();
    }

    public static int widest(List<String> lines) {
        return lines.stream().mapToInt(TerminalText::width).max().orElse(0);
    }

    /** The text, shortened with an ellipsis if it is too wide. */
    public static String fit(String text, int columns) {
        if (width(text) <= columns) {
            return text;
        }
        return columns < 1 ? "" : endRightToLeft(Characters.cut(text, columns - 1, TerminalText::width)) + "…";
    }

    /**
     * Puts an invisible left-to-right mark after text with Hebrew or Arabic in it. Without it, a terminal that reorders
     * such text also swaps two names and the score between them.
     */
    public static String endRightToLeft(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length()) ? text + LEFT_TO_RIGHT_MARK : text;
    }

    public static String pad(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - width(text)));
    }

    public static String padLeft(String text, int columns) {
        return " ".repeat(Math.max(0, columns - width(text))) + text;
    }

    public static String capitalise(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Text from outside, such as a file's name, made safe to print. */
    public static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("?");
    }

    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        String rest = text.stripTrailing();
        while (width(rest) > Math.max(2, columns)) {
            // A character that is wider than the line gets a line of its own.
            String fitting = Characters.cut(rest, Math.max(2, columns), TerminalText::width);
            int limit = (fitting.isEmpty() ? Characters.first(rest) : fitting).length();
            int space = rest.lastIndexOf(' ', limit);
            while (space > 0 && !mayBreakAt(rest, space)) {
                space = rest.lastIndexOf(' ', space - 1);
            }
            int end = space > 0 && !rest.substring(0, space).isBlank() ? space : limit;
            lines.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end).stripLeading();
        }
        if (lines.isEmpty() || !rest.isEmpty()) {
            lines.add(rest);
        }
        return lines;
    }

    /** French puts a space before some punctuation and after an opening quotation mark. No line may break there. */
    private static boolean mayBreakAt(String text, int space) {
        boolean clings = space + 1 < text.length() && CLINGS_TO_PREVIOUS.indexOf(text.charAt(space + 1)) >= 0;
        return !clings && text.charAt(space - 1) != '«';
    }

    /** The rows, with each column as wide as its widest cell. */
    public static List<String> table(List<List<String>> rows) {
        List<Integer> widths = widths(rows);
        return rows.stream().map(row -> line(row, widths)).toList();
    }

    public static List<Integer> widths(List<List<String>> rows) {
        List<Integer> widths = new ArrayList<>();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                if (column == widths.size()) {
                    widths.add(0);
                }
                widths.set(column, Math.max(widths.get(column), width(row.get(column))));
            }
        }
        return widths;
    }

    private static String line(List<String> row, List<Integer> widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < row.size(); column++) {
            line.append(pad(row.get(column), widths.get(column) + GAP));
        }
        return line.toString().stripTrailing();
    }
}

package battleship.text;

import battleship.flow.Intent;
import battleship.flow.Intent.Unclear.Cause;
import battleship.flow.scene.Question;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds out why a line could not be read. A correction is only suggested to the player, and never played.
 *
 * @param works tests whether a corrected line would be accepted
 */
record Diagnosis(Vocabulary vocabulary, Question.Form form, Predicate<String> works) {

    /** Longer lines get no correction, because the full screen looks for one at every key press. */
    private static final int LONGEST_REPAIRED = 80;

    /** What the number keys of French and Belgian keyboards give without Shift. SHIFTED has the matching digits. */
    private static final String UNSHIFTED = "&é\"'(-§è_!çà";

    private static final String SHIFTED = "123456678890";

    private static final Pattern HALF_SHIFTED_ROW = Pattern.compile("[a-z][12][éèçà](?![ ,-]*[0-9]|[a-z])");
    /**
     * Matches a cell such as "a1!", whose mark may be a digit typed without Shift. A dash or a bracket counts only at
     * the end of the line.
     */
    private static final Pattern ROW_WITH_MARK =
            Pattern.compile("(?<![^ ,;])[a-z](&[0-9]|[12][&\"'§_!]|[12][(-]$)(?![0-9])");

    private static final Pattern SURELY_UNSHIFTED = Pattern.compile("[&éèçà]|^[^0-9]*$");
    private static final Pattern HAS_WORD = Pattern.compile("[a-z]{2}");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");
    private static final Pattern CELL_AND_WORD = Pattern.compile("(.+) (\\p{L}+)");

    /** Detects "a1é", which is a12 typed without Shift for the 2. Without this check it would be read as "a1 east". */
    static boolean hasHalfShiftedRow(String typed) {
        return HALF_SHIFTED_ROW.matcher(typed).find();
    }

    /**
     * "a1!" may be a1 with punctuation, or a18 typed without Shift. If the ocean has that row, the answer is unclear.
     * Otherwise the result is empty.
     */
    static Optional<Intent> markOrDigit(String typed, int rows) {
        return ROW_WITH_MARK
                .matcher(typed)
                .results()
                .filter(row -> CellParser.number(shift(row.group(1))) <= rows)
                .findFirst()
                .map(row -> new Intent.Unclear(
                        Cause.NO_SHIFT,
                        typed.substring(0, row.start(1)) + shift(row.group(1)) + typed.substring(row.end(1))));
    }

    /** In a menu, "é" is the number 2 typed without Shift, and not the start of an entry's name. */
    static boolean isUnshiftedNumber(String typed) {
        return typed.chars().allMatch(key -> UNSHIFTED.indexOf(key) >= 0);
    }

    Intent explain(String typed) {
        Optional<Intent> cause = foreignLetter(typed);
        if (typed.length() <= LONGEST_REPAIRED) {
            cause = cause.or(() -> missingShift(typed))
                    .or(() -> misspeltWord(typed))
                    .or(() -> badCell(typed));
        }
        return cause.orElse(Intent.Unparsed.UNREADABLE);
    }

    private static Optional<Intent> foreignLetter(String typed) {
        return typed.codePoints()
                .filter(letter -> Character.isLetter(letter)
                        && Character.UnicodeScript.of(letter) != Character.UnicodeScript.LATIN)
                .boxed()
                .findFirst()
                .map(letter -> new Intent.Unclear(Cause.OTHER_ALPHABET, Character.toString(letter)));
    }

    private Optional<Intent> missingShift(String typed) {
        StringJoiner shifted = new StringJoiner(" ");
        for (String part : typed.split(" ", -1)) {
            boolean isWord = HAS_WORD.matcher(part).find() || (part.equals("à") && !typed.equals(part));
            shifted.add(isWord || !SURELY_UNSHIFTED.matcher(part).find() ? part : shift(part));
        }
        String meant = shifted.toString();
        return !meant.equals(typed) && works.test(meant) ? unclear(Cause.NO_SHIFT, meant) : Optional.empty();
    }

    private static String shift(String part) {
        char[] keys = part.toCharArray();
        for (int i = 0; i < keys.length; i++) {
            // Before a letter, a dash links two cells.
            boolean links = keys[i] == '-' && i + 1 < keys.length && keys[i + 1] >= 'a' && keys[i + 1] <= 'z';
            int digit = links ? -1 : UNSHIFTED.indexOf(keys[i]);
            keys[i] = digit < 0 ? keys[i] : SHIFTED.charAt(digit);
        }
        return new String(keys);
    }

    private Optional<Intent> misspeltWord(String typed) {
        for (Matcher word = WORD.matcher(typed); word.find(); ) {
            for (String near : vocabulary.wordsNear(word.group())) {
                String meant = typed.substring(0, word.start()) + near + typed.substring(word.end());
                if (works.test(meant)) {
                    return unclear(Cause.MISSPELT, meant);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Intent> badCell(String typed) {
        boolean placing = form == Question.Form.PLACE || form == Question.Form.DIRECTION;
        if ((placing || form == Question.Form.CELLS) && CellParser.startsWithTwoNumbers(typed)) {
            return unclear(Cause.TWO_NUMBERS, typed);
        }
        Matcher parts = CELL_AND_WORD.matcher(typed);
        return placing
                        && parts.matches()
                        && CellParser.cell(Vocabulary.fold(parts.group(1))).isPresent()
                ? unclear(Cause.NOT_A_DIRECTION, parts.group(2))
                : Optional.empty();
    }

    private static Optional<Intent> unclear(Cause cause, String text) {
        return Optional.of(new Intent.Unclear(cause, text));
    }
}

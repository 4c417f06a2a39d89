package battleship.terminal;

import java.text.Normalizer;

/** Stand-ins for a terminal that draws East Asian ambiguous characters wide, as it then does é and ł. */
final class NarrowLetters {
    private static final String WITHOUT_BASE = "łŁøØđĐœŒæÆß‘’–—×°";
    private static final String STAND_INS = "lLoOdDoOaAs''--xo";

    private NarrowLetters() {}

    /** Each Latin letter loses its accent, and the text keeps its length. */
    static String of(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = characters[i] < 0x80 ? characters[i] : narrow(characters[i]);
        }
        return new String(characters);
    }

    private static char narrow(char character) {
        int listed = WITHOUT_BASE.indexOf(character);
        char base = listed >= 0
                ? STAND_INS.charAt(listed)
                : Normalizer.normalize(String.valueOf(character), Normalizer.Form.NFD)
                        .charAt(0);
        return base < 0x80 ? base : character;
    }
}

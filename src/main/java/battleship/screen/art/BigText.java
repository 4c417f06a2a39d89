package battleship.screen.art;

import battleship.text.Resources;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import battleship.theme.Palette;
import battleship.theme.Style;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A line of capitals five pixels tall. Two more rows above hold accents, and one below holds the tail of Ą or Ę. */
public record BigText(List<String> pixelRows) {
    private static final int ACCENT_ROWS = 2;
    private static final int LETTER_ROWS = 5;
    private static final int ROWS = ACCENT_ROWS + LETTER_ROWS + 1;
    private static final List<String> SPACE = Collections.nCopies(LETTER_ROWS, ".");
    private static final Map<Character, List<String>> FONT = load();

    /** The pixels of each combining accent, by row: acute, grave, dot above, diaeresis and ogonek. */
    private static final Map<Character, Map<Integer, String>> ACCENTS = Map.of(
            '\u0301', Map.of(0, "..#", 1, ".#."),
            '\u0300', Map.of(0, "#..", 1, ".#."),
            '\u0307', Map.of(0, ".#."),
            '\u0308', Map.of(0, "#.#"),
            '\u0328', Map.of(ROWS - 1, "..#"));

    private static Map<Character, List<String>> load() {
        Map<Character, List<String>> font = new HashMap<>(Map.of(' ', SPACE));
        for (String line : Resources.read(BigText.class, "font.txt").split("\n", 0)) {
            font.put(line.charAt(0), List.of(line.substring(2).split(" ", 0)));
        }
        return font;
    }

    /** Returns nothing if the font lacks one of the characters. */
    public static Optional<BigText> of(String text) {
        String capitals = text.toUpperCase(Locale.ROOT);
        // A title without accents is drawn without loading the normalizer.
        String letters = capitals.matches("[A-Z ]*") ? capitals : Normalizer.normalize(capitals, Normalizer.Form.NFD);
        List<StringBuilder> rows = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            rows.add(new StringBuilder());
        }
        for (int i = 0; i < letters.length(); i++) {
            List<String> letter = FONT.get(letters.charAt(i));
            if (letter == null) {
                return Optional.empty();
            }
            int width = letter.get(0).length();
            Map<Integer, String> accent = i + 1 < letters.length() && width >= 3
                    ? ACCENTS.getOrDefault(letters.charAt(i + 1), Map.of())
                    : Map.of();
            i += accent.isEmpty() ? 0 : 1;
            for (int row = 0; row < rows.size(); row++) {
                String pixels = row >= ACCENT_ROWS && row < ROWS - 1
                        ? letter.get(row - ACCENT_ROWS)
                        : accent.getOrDefault(row, "");
                rows.get(row)
                        .append(rows.get(row).isEmpty() ? "" : ".")
                        .append(pixels)
                        .append(".".repeat(width - pixels.length()));
            }
        }
        return Optional.of(
                new BigText(rows.stream().map(StringBuilder::toString).toList()));
    }

    public int width() {
        return pixelRows.get(0).length();
    }

    /**
     * The text in the largest letters that fit the area, as rows of characters with a margin above and below. If no
     * large letters fit, ordinary capitals are used.
     */
    public static List<String> lines(String text, Area room, Style style) {
        BigText big = of(text).orElse(null);
        for (int times = style.ascii() ? 1 : 2; big != null && times > 0; times--) {
            List<String> lines = style.ascii() ? big.inAscii() : big.inHalfBlocks(times);
            if (big.width() * times + 2 <= room.width() && lines.size() <= room.height()) {
                return lines;
            }
        }
        return List.of("", text.toUpperCase(Locale.ROOT), "");
    }

    private List<String> inAscii() {
        List<String> lines = new ArrayList<>(
                pixelRows.stream().map(row -> row.replace('.', ' ')).toList());
        lines.remove(1);
        return lines;
    }

    private List<String> inHalfBlocks(int times) {
        List<String> lines = new ArrayList<>();
        // Without an accent, large letters move up to the middle.
        int lift = pixelRows.get(0).contains("#") ? 0 : times - 1;
        for (int y = lift; y < ROWS * times + lift; y += 2) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < width() * times; x++) {
                line.append(" ▄▀█"
                        .charAt((isSet(x / times, y / times) ? 2 : 0) + (isSet(x / times, (y + 1) / times) ? 1 : 0)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private boolean isSet(int x, int y) {
        return y < pixelRows.size() && pixelRows.get(y).charAt(x) == '#';
    }

    /** Fills the band with the ink, and writes the lines down its middle. */
    public static void draw(Canvas canvas, Area band, List<String> lines, Ink ink, Style style) {
        canvas.fill(band, " ", ink);
        for (int row = 0; row < lines.size(); row++) {

            String line = lines.get(row);
            Area place = band.row(row).centre(TerminalText.width(line), 1);
            canvas.write(place, line, ink);
            if (place.height() > 0 && line.matches("[ #▄▀█]*")) {
                solidify(canvas, place, line, ink, style);
            }
        }
    }

    /**
     * Redraws large letters with background colours, because block characters leave seams in many fonts and hashes are
     * hard to read.
     */
    private static void solidify(Canvas canvas, Area place, String line, Ink ink, Style style) {
        for (int x = 0; x < place.width(); x++) {
            int halves = " ▄▀█".indexOf(line.charAt(x));
            if (style.hasPixels()) {
                canvas.pixel(place.x() + x, 2 * place.y(), halves >= 2 ? ink.foreground() : Palette.NONE);
                canvas.pixel(place.x() + x, 2 * place.y() + 1, halves % 2 == 1 ? ink.foreground() : Palette.NONE);
            } else if (line.charAt(x) == '#') {
                canvas.write(
                        place.x() + x, place.y(), "#", ink.background() == Palette.BACKDROP ? Ink.CHOSEN : Ink.STRONG);
            }
        }
    }
}

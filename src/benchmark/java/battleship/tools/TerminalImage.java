package battleship.tools;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Draws the full screen's 24-bit output as a terminal would. It knows the few sequences that a frame is made of. */
final class TerminalImage {
    private static final int CELL_WIDTH = 8;
    private static final int CELL_HEIGHT = 16;
    private static final Pattern TOKEN = Pattern.compile("\033\\[([?0-9;]*)([A-Za-z])|\\P{Cc}");

    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Font plain = new Font(Font.MONOSPACED, Font.PLAIN, 13);
    private Color foreground = Color.WHITE;
    private Color background = Color.BLACK;
    private int x;
    private int y;

    TerminalImage(int columns, int rows) {
        image = new BufferedImage(columns * CELL_WIDTH, rows * CELL_HEIGHT, BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setFont(plain);
    }

    BufferedImage copy() {
        return new BufferedImage(image.getColorModel(), image.copyData(null), false, null);
    }

    void write(String output) {
        Matcher token = TOKEN.matcher(output);
        while (token.find()) {
            if (token.group(2) == null) {
                draw(token.group());
            } else if (token.group(1).matches("[0-9;]+")) {
                obey(
                        token.group(2),
                        Stream.of(token.group(1).split(";", 0))
                                .mapToInt(Integer::parseInt)
                                .toArray());
            }
        }
    }

    private void obey(String command, int[] numbers) {
        if (command.equals("H")) {
            y = (numbers[0] - 1) * CELL_HEIGHT;
            x = (numbers[1] - 1) * CELL_WIDTH;
        }
        for (int i = 0; i < numbers.length && command.equals("m"); i += numbers[i] == 38 || numbers[i] == 48 ? 5 : 1) {
            switch (numbers[i]) {
                case 38 -> foreground = new Color(numbers[i + 2], numbers[i + 3], numbers[i + 4]);
                case 48 -> background = new Color(numbers[i + 2], numbers[i + 3], numbers[i + 4]);
                default -> graphics.setFont(numbers[i] == 1 ? plain.deriveFont(Font.BOLD) : plain);
            }
        }
    }

    private void draw(String glyph) {
        graphics.setClip(x, y, CELL_WIDTH, CELL_HEIGHT);
        graphics.setColor(background);
        graphics.fillRect(x, y, CELL_WIDTH, CELL_HEIGHT);
        graphics.setColor(foreground);
        int lower = "▁▂▃▄▅▆▇".indexOf(glyph) + 1;
        int left = "▏▎▍▌▋▊▉".indexOf(glyph) + 1;
        int quadrant = "▘▝▖▗".indexOf(glyph);
        if (lower > 0) {
            graphics.fillRect(x, y + CELL_HEIGHT * (8 - lower) / 8, CELL_WIDTH, CELL_HEIGHT);
        } else if (left > 0) {
            graphics.fillRect(x, y, CELL_WIDTH * left / 8, CELL_HEIGHT);
        } else if (quadrant >= 0) {
            graphics.fillRect(
                    x + quadrant % 2 * CELL_WIDTH / 2,
                    y + quadrant / 2 * CELL_HEIGHT / 2,
                    CELL_WIDTH / 2,
                    CELL_HEIGHT / 2);
        } else {
            graphics.drawString(glyph, x, y + CELL_HEIGHT - 4);
        }
        x += CELL_WIDTH;
    }
}

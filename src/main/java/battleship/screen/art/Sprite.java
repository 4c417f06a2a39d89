package battleship.screen.art;

import battleship.text.Resources;
import battleship.theme.Palette;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A small picture from {@code sprites.txt}, whose letters are given their colours when it is drawn. */
record Sprite(List<String> rows) {
    private static final Map<String, Sprite> ALL = load();

    /** The colour of a letter in a row of the picture, or {@link Palette#NONE}. */
    interface Tint {
        int colour(char letter, int row);
    }

    private static Map<String, Sprite> load() {
        Map<String, Sprite> sprites = new HashMap<>();
        for (String block : Resources.read(Sprite.class, "sprites.txt").split("\n\n", 0)) {
            List<String> lines = List.of(block.split("\n", 0));
            sprites.put(lines.get(0), new Sprite(lines.subList(1, lines.size())));
        }
        return sprites;
    }

    static Sprite named(String name) {
        return Objects.requireNonNull(ALL.get(name), name);
    }

    /** The standard colour of each letter. Any other letter gets the colour of the markings. */
    static Tint marked(int markings) {
        return (letter, row) -> switch (letter) {
            case 'o' -> Palette.GUN;
            case 'd' -> Palette.DECK;
            case 'l' -> Palette.BRIDGE;
            case 'k' -> Palette.SLATE;
            case 's' -> Palette.HULL;
            case 'w' -> Palette.WHITE;
            case 'f' -> Palette.FOAM;
            case 'b' -> Palette.SPLASH;
            case 'e' -> Palette.RED;
            case 'r' -> Palette.ORANGE;
            case 'y' -> Palette.YELLOW;
            default -> markings;
        };
    }

    int width() {
        return rows.get(0).length();
    }

    int height() {
        return rows.size();
    }

    /** Draws the sprite enlarged by a factor, with its top left corner at the given pixel. */
    void drawEnlarged(Canvas canvas, int x, int pixelRow, int times, Tint tint) {
        for (int down = 0; down < height() * times; down++) {
            for (int right = 0; right < width() * times; right++) {
                char letter = rows.get(down / times).charAt(right / times);
                if (letter != '.') {
                    canvas.pixel(x + right, pixelRow + down, tint.colour(letter, down / times));
                }
            }
        }
    }
}

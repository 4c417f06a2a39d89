package battleship.screen.art;

import battleship.theme.Palette;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A small picture from {@code sprites.txt}, whose letters are given their colours when it is drawn. */
record Sprite(List<String> rows) {
    private static final Map<String, Sprite> ALL = load();

    /** The colour of a letter at a place in the picture, or {@link Palette#NONE}. */
    public interface Tint {
        int colour(char letter, int along, int across);
    }

    private static Map<String, Sprite> load() {
        Map<String, Sprite> sprites = new HashMap<>();
        for (String block : ArtFile.read("sprites.txt").split("\n\n", 0)) {
            List<String> lines = List.of(block.split("\n", 0));
            sprites.put(lines.get(0), new Sprite(lines.subList(1, lines.size())));
        }
        return sprites;
    }

    static Sprite named(String name) {
        return Objects.requireNonNull(ALL.get(name), name);
    }

    /** Each letter's own colour, with the markings in a player's. */
    static Tint marked(int markings) {
        return (letter, along, across) -> switch (letter) {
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

    private boolean isClear(int along, int across) {
        return along < 0
                || across < 0
                || along >= width()
                || across >= height()
                || rows.get(across).charAt(along) == '.';
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    /** Draws from a pixel, that many times as large. */
    void drawEnlarged(Canvas canvas, int x, int pixelRow, int times, Tint tint) {
        for (int down = 0; down < height() * times; down++) {
            for (int right = 0; right < width() * times; right++) {
                canvas.pixel(x + right, pixelRow + down, colourAt(right / times, down / times, tint));
            }
        }
    }

    private int colourAt(int along, int across, Tint tint) {
        return isClear(along, across)
                ? Palette.NONE
                : tint.colour(rows.get(across).charAt(along), along, across);
    }
}

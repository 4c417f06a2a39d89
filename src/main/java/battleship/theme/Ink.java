package battleship.theme;

import battleship.flow.report.Block;
import battleship.game.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The colours of a character. An ink has three forms: two {@link Palette} colours for terminals with 256 colours or
 * more, ANSI (SGR) attributes for terminals with 8, and attributes for terminals with none. Line mode always uses the 8
 * colours.
 */
public final class Ink {
    public static final Ink PLAIN = text(Palette.TEXT, "", "");
    public static final Ink FAINT = text(Palette.FAINT, "", "");
    public static final Ink STRONG = text(Palette.WHITE, "1", "1");
    public static final Ink ACCENT = text(Palette.SKY, "1;36", "1");
    public static final Ink GOOD = text(Palette.GREEN, "1;32", "1");
    public static final Ink ERROR = text(Palette.ORANGE, "1;35", "1");
    public static final Ink HIT_TEXT = text(Palette.LIGHT_RED, "1;31", "1");
    public static final Ink MISS_TEXT = text(Palette.SKY, "1;34", "");
    public static final Ink SHIP_TEXT = text(Palette.DECK, "36", "");

    public static final Ink BAR = new Ink(Palette.WHITE, Palette.SEA_SPENT, "1;37;44", "1;7");
    public static final Ink BUTTON = new Ink(Palette.TEXT, Palette.SLATE, "", "");
    public static final Ink CHOSEN = new Ink(Palette.BACKDROP, Palette.SKY, "1;7", "1;7");
    public static final Ink GOOD_NEWS = new Ink(Palette.BACKDROP, Palette.GREEN, "30;42", "1;7");
    public static final Ink BAD_NEWS = new Ink(Palette.WHITE, Palette.colour(0xC4231F, 160), "1;37;41", "1;7");

    public static final Ink WATER = new Ink(Palette.SPLASH, Palette.SEA, "36;44", "");
    public static final Ink MISS = new Ink(Palette.SPLASH, Palette.SEA_SPENT, "1;34", "2");
    public static final Ink SHIP = new Ink(Palette.BACKDROP, Palette.DECK, "30;47", "1");
    public static final Ink HIT = new Ink(Palette.YELLOW, Palette.RED, "1;37;41", "1;7");
    public static final Ink WRECK = new Ink(Palette.WRECK, Palette.SEA_SPENT, "31", "");
    public static final Ink LEGAL = new Ink(Palette.BACKDROP, Palette.GREEN, "30;42", "1;7");
    public static final Ink ILLEGAL = new Ink(Palette.BACKDROP, Palette.ORANGE, "1;37;45", "1;7");
    public static final Ink AIMED = new Ink(Palette.BACKDROP, Palette.WHITE, "1;37;45", "1;7");
    public static final Ink PING = new Ink(Palette.BACKDROP, Palette.colour(0x4FC3C8, 80), "30;46", "7");
    public static final Ink RULE = text(Palette.SLATE, "", "");
    public static final Ink LOST = text(Palette.colour(0x9A5C52, 95), "31", "2");

    private static final List<Ink> CONTACTS = List.of(
            new Ink(Palette.BACKDROP, Palette.colour(0xFF9868, 209), "30;43", "7"),
            new Ink(Palette.BACKDROP, Palette.colour(0xE4DC96, 186), "30;42", "7"),
            new Ink(Palette.BACKDROP, Palette.colour(0x8CC7C0, 116), "30;46", "7"));

    private static final Ink HEAT_LOW = new Ink(Palette.colour(0xB9AEDB, 146), Palette.colour(0x2E2A66, 54), "", "");
    private static final Ink HEAT_MIDDLE =
            new Ink(Palette.colour(0xF3D9FF, 225), Palette.colour(0x61328C, 90), "35", "");
    private static final Ink HEAT_HIGH = new Ink(Palette.WHITE, Palette.colour(0xA64AB0, 133), "1;35", "1");
    private static final Ink HEAT_TOP = new Ink(Palette.BACKDROP, Palette.colour(0xFFB3F0, 219), "30;47", "1;4");

    private final int foreground;
    private final int background;
    private final String basic;
    private final String mono;

    private Ink(int foreground, int background, String basic, String mono) {
        this.foreground = foreground;
        this.background = background;
        this.basic = basic;
        this.mono = mono;
    }

    private static Ink text(int colour, String basic, String mono) {
        return new Ink(colour, Palette.BACKDROP, basic, mono);
    }

    /** Text in a player's colour. */
    public static Ink of(Side side) {
        return text(Palette.of(side), side == Side.ONE ? "1;33" : "1;36", "1");
    }

    public static Ink of(Block.Tone tone) {
        return switch (tone) {
            case PLAIN -> PLAIN;
            case FAINT -> FAINT;
            case STRONG -> STRONG;
            case ACCENT -> ACCENT;
            case GOOD -> GOOD;
            case BAD -> HIT_TEXT;
            case WARNING -> ERROR;
            case PLAYER_ONE -> of(Side.ONE);
            case PLAYER_TWO -> of(Side.TWO);
        };
    }

    /** Text on a band of a player's colour. */
    public static Ink bandOf(Side side) {
        return new Ink(Palette.BACKDROP, Palette.of(side), side == Side.ONE ? "30;43" : "30;46", "1;7");
    }

    /** The ink of a heat map's cell. The share is the cell's chance divided by the best chance on the board. */
    public static Ink heat(double share) {
        return share > 0.93 ? HEAT_TOP : share > 0.7 ? HEAT_HIGH : share > 0.4 ? HEAT_MIDDLE : HEAT_LOW;
    }

    /** The ink of a sonar's answer: the nearer the ship, the hotter the colour. */
    public static Ink contact(int distance) {
        return CONTACTS.get(distance - 1);
    }

    /** The same attributes with other colours of the palette. */
    public Ink in(int otherForeground, int otherBackground) {
        return otherForeground == foreground && otherBackground == background
                ? this
                : new Ink(otherForeground, otherBackground, basic, mono);
    }

    public int foreground() {
        return foreground;
    }

    public int background() {
        return background;
    }

    boolean isBold() {
        return mono.startsWith("1");
    }

    String attributes(Style.Colours colours) {
        return colours == Style.Colours.NONE ? mono : basic;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ink ink
                && foreground == ink.foreground
                && background == ink.background
                && basic.equals(ink.basic)
                && mono.equals(ink.mono);
    }

    @Override
    public int hashCode() {
        return 31 * foreground + background;
    }
}

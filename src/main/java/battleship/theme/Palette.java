package battleship.theme;

import battleship.game.Side;

/**
 * The full screen's colours. A colour is an int: the low 24 bits are RGB, and the top 8 are the xterm colour to use on
 * a terminal with 256 colours. The xterm colours are picked by eye, because the nearest one to a dark blue is a grey.
 */
public final class Palette {
    /** No colour: what is underneath shows. */
    public static final int NONE = 0;

    public static final int BACKDROP = colour(0x0C1119, 233);
    static final int TEXT = colour(0xD5DCE6, 253);
    public static final int FAINT = colour(0x8492A6, 245);
    public static final int WHITE = colour(0xFFFFFF, 231);
    public static final int SLATE = colour(0x2B3648, 238);
    public static final int SKY = colour(0x7CC4FF, 117);
    public static final int GREEN = colour(0x6FDC7A, 77);
    public static final int ORANGE = colour(0xFF8F2B, 208);
    public static final int RED = colour(0xF0342A, 196);
    public static final int LIGHT_RED = colour(0xFF6B5E, 203);
    public static final int YELLOW = colour(0xFFE98A, 228);
    public static final int SMOKE = colour(0x4A4A52, 239);

    public static final int SEA = colour(0x2169AC, 31);
    public static final int SEA_OTHER = colour(0x2470B5, 31);
    public static final int SEA_IDLE = colour(0x1F5C94, 31);
    public static final int SEA_IDLE_OTHER = colour(0x22629B, 31);
    public static final int SEA_LIT = colour(0x2C7AC1, 32);

    /** Water that is known to be empty is darker, so that the cells left to search stand out. */
    public static final int SEA_SPENT = colour(0x12375F, 17);

    // With 8 colours, tmux shows every blue as the same blue. So the marks on water use cyan xterm colours.
    public static final int RIPPLE = colour(0x2A66A3, 30);
    public static final int LAST_RIPPLE = colour(0x7CC4FF, 195);
    public static final int SPLASH = colour(0x5FB0FF, 44);
    public static final int FOAM = colour(0xCDE9FF, 195);

    public static final int DECK = colour(0xBAC5D2, 252);
    public static final int HULL = colour(0xA5B1C1, 250);
    public static final int BRIDGE = colour(0xEEF2F7, 255);
    public static final int GUN = colour(0x93A1B3, 248);
    // A wreck's xterm colour is rust, because with 8 colours a grey wreck would look like a ship afloat.
    public static final int WRECK = colour(0x7F7674, 138);
    public static final int WRECK_SHADE = colour(0x776C6A, 138);
    public static final int EMBER = colour(0x74463B, 95);

    private static final int AMBER = colour(0xFFC23C, 220);
    private static final int TEAL = colour(0x3DDBC0, 43);

    /** The first of xterm's greys. Each next one is ten levels brighter. */
    private static final int FIRST_GREY = 232;

    private Palette() {}

    public static int colour(int rgb, int standIn) {
        return standIn << 24 | rgb;
    }

    /** A player's own colour. The two differ in lightness and hue for every kind of colour blindness. */
    public static int of(Side side) {
        return side == Side.ONE ? AMBER : TEAL;
    }

    /** The colour as it looks behind a dialog. Its xterm colour is a grey, because xterm has too few dark hues. */
    public static int dimmed(int colour) {
        int rgb = 0;
        int brightness = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int channel = (9 * (colour >> shift & 0xFF) + 11 * (BACKDROP >> shift & 0xFF)) / 20;
            rgb |= channel << shift;
            brightness += channel;
        }
        return colour == BACKDROP ? colour : colour(rgb, FIRST_GREY + Math.max(0, (brightness / 3 - 3) / 10));
    }
}

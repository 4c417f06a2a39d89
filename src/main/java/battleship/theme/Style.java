package battleship.theme;

import battleship.flow.settings.Art;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import org.jspecify.annotations.Nullable;

/** What the display can show. */
public record Style(Colours colours, Glyphs glyphs) {
    private static final String SYMBOLS = "·■□○╭╮╰╯╔╗╚╝─═│║◄►▲▼←→↑↓‹«»„“”…█▀▄░●▐▌━–▪×┏┓┗┛┃";
    private static final String STAND_INS = ".S@o++++++++-=||<>^v<>^v*\"\"\"\"\".#\",.*||=-=x++++|";
    private static final String RESET = "\033[0m";

    public enum Colours {
        NONE,
        /** The 8 ANSI colours. */
        BASIC,
        /** The 256 xterm colours. */
        RICH,
        /** Any 24-bit colour. */
        TRUE
    }

    public enum Glyphs {
        /** The terminal would garble anything but ASCII, so the art setting is ignored. */
        ONLY_ASCII,
        ASCII,
        SYMBOLS,
        /** Pictures made of block characters. They need 256 colours or more. */
        PICTURES
    }

    /** Applies the player's settings to this guessed style. Asking for pictures also turns on 256 colours. */
    public Style under(Settings settings) {
        Art art = settings.get(Setting.ART);
        Glyphs chosen = glyphs;
        if (glyphs == Glyphs.ONLY_ASCII || settings.isOn(Setting.ASCII)) {
            chosen = Glyphs.ONLY_ASCII;
        } else if (art == Art.PICTURES) {
            chosen = Glyphs.PICTURES;
        } else if (art == Art.SYMBOLS && !ascii()) {
            chosen = Glyphs.SYMBOLS;
        }
        boolean needsMore = colours == Colours.BASIC && art == Art.PICTURES && chosen == Glyphs.PICTURES;
        Colours depth = switch (settings.get(Setting.COLOUR)) {
            case AUTO, ALWAYS -> needsMore ? Colours.RICH : colours;
            case NEVER -> Colours.NONE;
            case BASIC -> Colours.BASIC;
            case RICH -> Colours.RICH;
            case TRUECOLOR -> Colours.TRUE;
        };
        return new Style(depth, chosen);
    }

    public boolean ascii() {
        return glyphs == Glyphs.ONLY_ASCII || glyphs == Glyphs.ASCII;
    }

    /** Whether the {@link Palette} can be used. */
    public boolean isRich() {
        return colours == Colours.RICH || colours == Colours.TRUE;
    }

    /** Whether a character can be drawn as two pixels. */
    public boolean hasPixels() {
        return isRich() && glyphs == Glyphs.PICTURES;
    }

    /** Appends the escape sequence that changes from one ink to another. Null stands for the terminal's defaults. */
    public void change(@Nullable Ink from, Ink to, StringBuilder out) {
        if (!isRich()) {
            // With 8 colours the background is set to black, because no set of them is readable on both white and
            // black.
            if (from == null
                    ? colours == Colours.BASIC || !to.attributes(colours).isEmpty()
                    : !to.attributes(colours).equals(from.attributes(colours))) {
                out.append(colours == Colours.BASIC ? switchTo(to).replace("[0", "[0;37;40") : switchTo(to));
            }
            return;
        }
        int start = out.length();
        if (to.isBold() != (from != null && from.isBold())) {
            out.append(to.isBold() ? ";1" : ";22");
        }
        if (from == null || from.foreground() != to.foreground()) {
            appendColour(out.append(";38"), to.foreground());
        }
        if (from == null || from.background() != to.background()) {
            appendColour(out.append(";48"), to.background());
        }
        if (out.length() > start) {
            out.replace(start, start + 1, "\033[").append('m');
        }
    }

    private void appendColour(StringBuilder out, int colour) {
        if (colours == Colours.TRUE) {
            out.append(";2;")
                    .append(colour >> 16 & 0xFF)
                    .append(';')
                    .append(colour >> 8 & 0xFF)
                    .append(';')
                    .append(colour & 0xFF);
        } else {
            out.append(";5;").append(colour >>> 24);
        }
    }

    private String switchTo(Ink ink) {
        String attributes = ink.attributes(colours);
        return attributes.isEmpty() ? RESET : "\033[0;" + attributes + "m";
    }

    /** Colours text for line mode. When colour is off, no escape sequence is added. */
    public String paint(String text, Ink ink) {
        String attributes = ink.attributes(colours);
        if (colours == Colours.NONE || attributes.isEmpty() || text.isBlank()) {
            return drawable(text);
        }
        // Green, yellow and cyan are unreadable on a light background, so they get a black one.
        boolean light = attributes.endsWith("32") || attributes.endsWith("33") || attributes.endsWith("36");
        return (light ? switchTo(ink).replace("[0", "[0;40") : switchTo(ink)) + drawable(text) + RESET;
    }

    /** In an ASCII style, replaces each symbol by an ASCII character. Letters keep their accents. */
    public String drawable(String text) {
        if (!ascii()) {
            return text;
        }
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            int symbol = SYMBOLS.indexOf(characters[i]);
            characters[i] = symbol < 0 ? characters[i] : STAND_INS.charAt(symbol);
        }
        return new String(characters).replace("±", "+/-");
    }
}

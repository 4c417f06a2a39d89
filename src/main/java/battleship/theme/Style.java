package battleship.theme;

import battleship.terminal.TerminalType;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the display can show. */
public record Style(Colours colours, boolean ascii) {
    private static final String SYMBOLS = "·■□○╭╮╰╯╔╗╚╝─═│║◄►▲▼←→↑↓‹«»„“”…█▀▄░●▐▌━–▪×┏┓┗┛┃";
    private static final String STAND_INS = ".S@o++++++++-=||<>^v<>^v*\"\"\"\"\".#\",.*||=-=x++++|";
    private static final String RESET = "\033[0m";

    public enum Colours {
        NONE,
        /** The 8 of ANSI. */
        BASIC,
        /** The 256 of xterm. */
        RICH,
        /** 24-bit. */
        TRUE
    }

    /**
     * The best style for an output, be it the host's or a guest's.
     *
     * @param variable gives a variable of the player's environment, empty if it is not set
     */
    public static Style of(
            TerminalType type, boolean isTerminal, UnaryOperator<String> variable, ColourMode mode, boolean ascii) {
        boolean coloured = switch (mode) {
            case ALWAYS -> true;
            case NEVER -> false;
            case AUTO ->
                isTerminal && type.hasColours() && variable.apply("NO_COLOR").isEmpty();
        };
        return new Style(coloured ? coloursOf(type, variable) : Colours.NONE, ascii || (isTerminal && type.isBare()));
    }

    /** The real xterm has had 24 bits since patch 331, but it removes COLORTERM and gives its patch number instead. */
    private static Colours coloursOf(TerminalType type, UnaryOperator<String> variable) {
        boolean xterm = variable.apply("TERM").equals("xterm-256color")
                && variable.apply("XTERM_VERSION").matches(".*\\((33[1-9]|3[4-9].|[4-9]..)\\)");
        String announced = variable.apply("COLORTERM");
        if (xterm || type.hasTrueColours(announced)) {
            return Colours.TRUE;
        }
        return type.hasRichColours(announced) ? Colours.RICH : Colours.BASIC;
    }

    /** Whether the {@link Palette} can be used. */
    public boolean isRich() {
        return colours == Colours.RICH || colours == Colours.TRUE;
    }

    /** Whether a character can be drawn as two pixels. */
    public boolean hasPixels() {
        return isRich() && !ascii;
    }

    /** Appends what switches the full screen from one ink, or from the terminal's own, to another. */
    public void change(@Nullable Ink from, Ink to, StringBuilder out) {
        if (!isRich()) {
            // Eight colours bring a black backdrop too, since no one set of them can be read on both white and black.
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

    /** Text for line mode, which sends no sequence at all when colour is off. */
    public String paint(String text, Ink ink) {
        boolean bare = colours == Colours.NONE || ink.attributes(colours).isEmpty() || text.isBlank();
        return bare ? drawable(text) : switchTo(ink) + drawable(text) + RESET;
    }

    /** Symbols give way to ASCII when asked. Letters keep their accents. */
    public String drawable(String text) {
        if (!ascii) {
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

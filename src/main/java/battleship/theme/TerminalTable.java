package battleship.theme;

import battleship.terminal.TerminalType;
import battleship.theme.Style.Colours;
import battleship.theme.Style.Glyphs;
import java.util.List;
import java.util.function.UnaryOperator;

/** Guesses what a terminal can show from its environment, for the host and a guest alike. */
public final class TerminalTable {
    /** A row applies if {@code TERM} matches {@code term} and the named variable matches {@code value}. */
    private record Row(String term, String variable, String value, Colours colours) {
        Row(String term, Colours colours) {
            this(term, "TERM", ANY, colours);
        }
    }

    private static final String ANY = ".*";
    private static final String SET = ".+";

    /**
     * The first row that applies gives the colour depth. The rows for tmux and screen come early, because those
     * programs inherit the variables of the terminal that they run in.
     */
    private static final List<Row> DEPTHS = List.of(
            new Row("(screen\\.)?linux", Colours.BASIC),
            new Row(".*direct.*", Colours.TRUE),
            // GNU screen 4 garbles 24-bit colours, and tmux rounds them to greys unless it is configured for them.
            new Row("screen", "COLORTERM", "", Colours.BASIC),
            new Row("(screen|tmux).*", Colours.RICH),
            new Row(ANY, "STY", SET, Colours.RICH),
            new Row(ANY, "TMUX", SET, Colours.RICH),
            new Row(ANY, "COLORTERM", "truecolor|24bit", Colours.TRUE),
            new Row(".*(kitty|alacritty|foot|ghostty|wezterm|conemu).*", Colours.TRUE),
            // The real xterm removes COLORTERM. It has had 24 bits since patch 331.
            new Row("xterm.*", "XTERM_VERSION", ".*\\((33[1-9]|3[4-9].|[4-9]..)\\)", Colours.TRUE),
            new Row("xterm.*", "XTERM_VERSION", SET, Colours.RICH),
            new Row(ANY, "WT_SESSION", SET, Colours.TRUE),
            new Row(ANY, "ConEmuANSI", "ON", Colours.TRUE),
            new Row(".*(256color|putty|nsterm|windows-vtp).*", Colours.RICH),
            new Row(ANY, "COLORTERM", SET, Colours.RICH));

    private static final String PROGRAM = "TERM_PROGRAM";
    private static final String NO_COLOUR = "NO_COLOR";

    private TerminalTable() {}

    /** Whether the guess depends on that variable. */
    public static boolean reads(String variable) {
        return variable.equals(PROGRAM)
                || variable.equals(NO_COLOUR)
                || DEPTHS.stream().anyMatch(row -> row.variable().equals(variable));
    }

    /**
     * The style to use when the player's settings are automatic.
     *
     * @param variable looks up the player's environment, and gives an empty string for a variable that is not set
     * @param unicode whether the player's locale supports Unicode
     */
    public static Style guess(TerminalType type, boolean isTerminal, UnaryOperator<String> variable, boolean unicode) {
        boolean coloured =
                isTerminal && type.hasColours() && variable.apply(NO_COLOUR).isEmpty();
        return new Style(
                coloured ? depth(type, variable) : Colours.NONE,
                !unicode || (isTerminal && type.isBare()) ? Glyphs.ASCII : glyphs(type, variable));
    }

    public static Colours depth(TerminalType type, UnaryOperator<String> variable) {
        for (Row row : DEPTHS) {
            if (variable.apply(row.variable()).matches(row.value())
                    && type.name().matches(row.term())) {
                return row.colours();
            }
        }
        return Colours.BASIC;
    }

    /** Apple's Terminal leaves gaps between the blocks of one line and the next. */
    private static Glyphs glyphs(TerminalType type, UnaryOperator<String> variable) {
        return variable.apply(PROGRAM).equals("Apple_Terminal") || type.name().startsWith("nsterm")
                ? Glyphs.SYMBOLS
                : Glyphs.PICTURES;
    }
}

package battleship.cli;

import battleship.game.Keyword;
import battleship.terminal.Console;
import battleship.terminal.Streams;
import battleship.terminal.TerminalType;
import battleship.theme.Style;
import picocli.CommandLine.Option;

/** The options about how things are shown, and the style that follows from them and from the terminal. */
final class DisplayOptions {

    @Option(names = "--plain")
    boolean plain;

    @Option(names = "--speech")
    boolean speech;

    @Option(names = "--ascii")
    private boolean ascii;

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            converter = ColourModes.class,
            completionCandidates = ColourModes.class)
    private ColourMode colourMode = ColourMode.AUTO;

    @Option(names = "--no-mouse")
    private boolean noMouse;

    @Option(names = "--no-animation")
    boolean noAnimation;

    @Option(names = "--bell")
    boolean bell;

    boolean usesMouse(Console console) {
        return !noMouse && !new TerminalType(console.type()).isBare();
    }

    /** Asking the terminal takes its keyboard, which only a game may do. */
    Style gameStyle(Environment environment) {
        Console console = environment.console();
        ascii |= console != null && console.drawsSymbolsWide();
        return style(environment);
    }

    Style style(Environment environment) {
        Console console = environment.console();
        TerminalType type = new TerminalType(console == null ? environment.variable("TERM") : console.type());
        boolean coloured = switch (colourMode) {
            case ALWAYS -> true;
            case NEVER -> false;
            case AUTO ->
                console != null
                        && type.hasColours()
                        && environment.variable("NO_COLOR").isEmpty();
        };
        boolean fewSymbols = (console != null && type.isBare()) || !Streams.isUnicode(console != null);

        return new Style(
                coloured ? Style.Colours.of(type, announcedColours(environment)) : Style.Colours.NONE,
                ascii || fewSymbols);
    }

    /** The real xterm has had 24 bits since patch 331, but it removes COLORTERM and gives its patch number instead. */
    private static String announcedColours(Environment environment) {
        boolean xterm = environment.variable("TERM").equals("xterm-256color")
                && environment.variable("XTERM_VERSION").matches(".*\\((33[1-9]|3[4-9].|[4-9]..)\\)");
        return xterm ? "truecolor" : environment.variable("COLORTERM");
    }

    enum ColourMode implements Keyword {
        AUTO,
        ALWAYS,
        NEVER
    }

    static final class ColourModes extends WordConverter.OfKeywords<ColourMode> {
        ColourModes() {
            super(ColourMode.values());
        }
    }
}

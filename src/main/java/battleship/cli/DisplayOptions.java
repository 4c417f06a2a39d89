package battleship.cli;

import battleship.game.Keyword;
import battleship.terminal.Console;
import battleship.terminal.Streams;
import battleship.theme.Style;
import java.util.List;
import picocli.CommandLine.Option;

/** The options about how things are shown, and the style that follows from them and from the terminal. */
final class DisplayOptions {
    private static final List<String> RICH_TERMINALS =
            List.of("256color", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm", "windows-vtp");

    @Option(names = "--plain")
    boolean plain;

    @Option(names = "--speech")
    boolean speech;

    @Option(names = "--ascii")
    private boolean ascii;

    @Option(names = "--color", paramLabel = "WHEN", converter = ColourModes.class, completionCandidates = ColourModes.class)
    private ColourMode colourMode = ColourMode.AUTO;

    @Option(names = "--no-mouse")
    private boolean noMouse;

    @Option(names = "--no-animation")
    boolean noAnimation;

    @Option(names = "--bell")
    boolean bell;

    boolean usesMouse(Console console) {
        return !noMouse && !isBare(console);
    }

    /** Asking the terminal takes its keyboard, which only a game may do. */
    Style gameStyle(Environment environment) {
        Console console = environment.console();
        ascii |= console != null && console.drawsSymbolsWide();
        return style(environment);
    }

    Style style(Environment environment) {
        Console console = environment.console();
        String type = console == null ? environment.variable("TERM") : console.type();
        boolean coloured = switch (colourMode) {
            case ALWAYS -> true;
            case NEVER -> false;
            case AUTO -> console != null && !isHardware(type) && environment.variable("NO_COLOR").isEmpty();
        };
        boolean fewSymbols = (console != null && isBare(console)) || !Streams.isUnicode(console != null);
        return new Style(coloured ? colours(type, environment) : Style.Colours.NONE, ascii || fewSymbols);
    }

    private static boolean isHardware(String type) {
        return type.startsWith("vt") && !type.startsWith("vte");
    }

    /** A terminal with no mouse and few symbols. */
    private static boolean isBare(Console console) {
        String type = console.type();
        return isHardware(type) || type.equals("linux");
    }

    private static Style.Colours colours(String type, Environment environment) {
        String announced = environment.variable("COLORTERM"); if (announced.equals("truecolor") || announced.equals("24bit") || type.contains("direct")) { return Style.Colours.TRUE; }
boolean rich = !announced.isEmpty();
        for (String name : RICH_TERMINALS) {
            rich |= type.contains(name);
        }
        return rich ? Style.Colours.RICH : Style.Colours.BASIC;
    }

    enum ColourMode implements Keyword {
        AUTO,
        ALWAYS,
        NEVER
    }

    static final class ColourModes extends Choice.OfKeywords<ColourMode> {
        ColourModes() {
            super(ColourMode.values());
        }
    }
}

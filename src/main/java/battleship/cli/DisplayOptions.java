package battleship.cli;

import battleship.flow.FrontEnd;
import battleship.plain.LineMode;
import battleship.screen.FullScreen;
import battleship.terminal.Console;
import battleship.terminal.Streams;
import battleship.theme.Style;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses a front end and its style, from the options and from what the terminal can do. */
record DisplayOptions(Arguments arguments, Host host) {
    private static final List<String> RICH_TERMINALS =
            List.of("256color", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm", "windows-vtp");

    private enum When {
        AUTO,
        ALWAYS,
        NEVER
    }

    FrontEnd frontEnd(@Nullable Console console) throws Failure {
        Style style = style(console);
        boolean speech = arguments.has(Flag.SPEECH);
        if (console == null) {
            return host.variable("TERM").startsWith("dumb") && Streams.isTerminal()
                    ? LineMode.onDumbTerminal(host.in(), host.out(), style, speech)
                    : LineMode.on(host.in(), host.out(), style, speech);
        }
        if (speech || arguments.has(Flag.PLAIN)) {
            return LineMode.on(console, style, speech);
        }
        return new FullScreen(console, style, !arguments.has(Flag.NO_MOUSE) && !isBare(console));
    }

    Style style(@Nullable Console console) throws Failure {
        String type =
                console == null ? host.variable("TERM") : console.terminal().getType();
        boolean hardware = console != null && isHardware(type);
        boolean coloured = switch (arguments.choice(Flag.COLOR, When.values(), When.AUTO)) {
            case ALWAYS -> true;
            case NEVER -> false;
            case AUTO ->
                console != null && !hardware && host.variable("NO_COLOR").isEmpty();
        };
        boolean fewSymbols = console != null && isBare(console);
        boolean ascii = arguments.has(Flag.ASCII) || fewSymbols || !Streams.isUnicode(console != null);
        return new Style(coloured ? colours(type) : Style.Colours.NONE, ascii);
    }

    private static boolean isHardware(String type) {
        return type.startsWith("vt") && !type.startsWith("vte");
    }

    /** A terminal with no mouse and few symbols. */
    private static boolean isBare(Console console) {
        String type = console.terminal().getType();
        return isHardware(type) || type.equals("linux");
    }

    private Style.Colours colours(String type) {
        boolean rich = !host.variable("COLORTERM").isEmpty();
        for (String name : RICH_TERMINALS) {
            rich |= type.contains(name);
        }
        return rich ? Style.Colours.RICH : Style.Colours.BASIC;
    }
}

package battleship.cli;

import battleship.cli.arguments.Arguments;
import battleship.cli.arguments.Options;
import battleship.flow.Dialogue;
import battleship.flow.settings.DisplayMode;
import battleship.hosting.Host;
import battleship.hosting.HostOptions;
import battleship.loop.Driver;
import battleship.loop.EffectRunner;
import battleship.loop.EventQueue;
import battleship.loop.FrontEnd;
import battleship.loop.GameLoop;
import battleship.loop.PortUnavailable;
import battleship.plain.LineMode;
import battleship.plain.StreamDevice;
import battleship.plain.TerminalDevice;
import battleship.screen.FullScreen;
import battleship.terminal.Console;
import battleship.terminal.Keyboard;
import battleship.terminal.TerminalType;
import battleship.theme.Style;
import org.jspecify.annotations.Nullable;

/** The terminal or the pipes that the program was started on, with the front end that suits them. */
final class LocalTerminal implements AutoCloseable {
    private final Environment environment;
    private final Arguments arguments;
    private final EventQueue events = new EventQueue();
    private final StreamDevice streams;
    private final @Nullable Console console;
    private @Nullable Host host;

    LocalTerminal(Arguments arguments) {
        this.environment = arguments.environment();
        this.arguments = arguments;
        this.console = environment.console();
        this.streams = new StreamDevice(environment.in(), environment.out(), environment.isDumbTerminal());
    }

    void run(Driver driver) {
        events.onFirstWait(driver.runner()::readAhead);
        new GameLoop(driver, frontEnd()).run();
    }

    /** Opens the port, for as long as this terminal is open. */
    Driver host(HostOptions options, Dialogue dialogue, EffectRunner runner) throws PortUnavailable {
        host = new Host(options, dialogue, runner, events::wake);
        if (console == null) {
            // A pipe must no longer be read by the loop itself, which could then not be woken.
            streams.readAhead(events::wake);
        }
        return host.driver();
    }

    private FrontEnd frontEnd() {
        // Measuring a symbol takes the terminal's keyboard, which only a game may do.
        Style style = arguments.guessedStyle(console != null && console.drawsSymbolsWide());
        DisplayMode lines = arguments.has(Options.SPEECH) ? DisplayMode.SPEECH : DisplayMode.LINES;
        if (console == null) {
            if (streams.isAttended()) {
                Keyboard.listen(environment.in(), events::post);
            }
            return new LineMode(streams, events, style, lines);
        }
        FrontEnd frontEnd = lines == DisplayMode.SPEECH || arguments.has(Options.PLAIN)
                ? new LineMode(new TerminalDevice(console), events, style, lines)
                : new FullScreen(
                        console,
                        events,
                        style,
                        !arguments.has(Options.NO_MOUSE) && !new TerminalType(console.type()).isBare());
        console.listen(events::post);
        return frontEnd;
    }

    @Override
    public void close() {
        if (host != null) {
            host.close();
        }
        streams.stopReading();
        if (console != null) {
            console.close();
        }
    }
}

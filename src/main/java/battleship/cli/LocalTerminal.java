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

/** The terminal or the pipes that the program was started on. It picks the front end and runs the game loop. */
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

    /** Starts hosting. The port stays open until this terminal is closed. */
    Driver host(HostOptions options, Dialogue dialogue, EffectRunner runner) throws PortUnavailable {
        host = new Host(options, dialogue, runner, events::wake);
        if (console == null) {
            // Another thread reads the pipe, because a loop that was blocked on it would miss the guest's moves.
            streams.readAhead(events::wake);
        }
        return host.driver();
    }

    private FrontEnd frontEnd() {
        // Measuring a symbol's width reads from the keyboard, so commands that only print never do it.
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

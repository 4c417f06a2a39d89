package battleship.hosting;

import battleship.flow.settings.DisplayMode;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.hosting.ssh.Connection;
import battleship.loop.EventQueue;
import battleship.loop.FrontEnd;
import battleship.plain.LineMode;
import battleship.plain.StreamDevice;
import battleship.plain.TerminalDevice;
import battleship.screen.FullScreen;
import battleship.terminal.Keyboard;
import battleship.terminal.LocaleVariables;
import battleship.terminal.RemoteDisplay;
import battleship.terminal.TerminalType;
import battleship.theme.Style;
import battleship.theme.TerminalTable;
import java.io.PrintWriter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a connection tells of the guest's terminal, and the front ends that can run on it. */
final class GuestTerminal implements AutoCloseable {
    private final Connection connection;
    private final EventQueue events;
    private final TerminalType type;
    private final @Nullable RemoteDisplay display;
    private final StreamDevice pipe;

    /** The settings that take a new front end when they change. */
    record Appearance(DisplayMode mode, boolean mouse) {
        static Appearance of(Settings settings) {
            return new Appearance(settings.get(Setting.DISPLAY), settings.isOn(Setting.MOUSE));
        }
    }

    GuestTerminal(Connection connection, EventQueue events) {
        this.connection = connection;
        this.events = events;
        this.type = new TerminalType(connection.variable("TERM"));
        this.pipe = new StreamDevice(connection.in(), new PrintWriter(connection.out()), false);
        if (connection.hasTerminal()) {
            RemoteDisplay remote =
                    new RemoteDisplay(type.name(), connection.out(), connection.columns(), connection.rows());
            connection.onResize(() -> {
                remote.resize(connection.columns(), connection.rows());
                events.redraw();
            });
            Keyboard.listen(connection.in(), events::post);
            this.display = remote;
        } else {
            pipe.readAhead(events::wake);
            this.display = null;
        }
    }

    /** Empty when the guest's {@code ssh} sent no locale. As at home, one that the game does not speak gives English. */
    Optional<Language> language() {
        return LocaleVariables.lookUp("LC_MESSAGES", connection::variable)
                .map(locale -> Language.ofLocale(locale).orElse(Language.EN));
    }

    /** Takes the terminal from whichever front end had it. */
    FrontEnd frontEnd(Appearance appearance) {
        if (display == null) {
            return new LineMode(pipe, events, style(), appearance.mode());
        }
        display.release();
        return appearance.mode() == DisplayMode.FULL_SCREEN && !type.isDumb()
                ? new FullScreen(display, events, style(), appearance.mouse() && !type.isBare())
                : new LineMode(new TerminalDevice(display), events, style(), appearance.mode());
    }

    /** Windows and macOS may send no locale, and their terminals all know UTF-8. */
    private Style style() {
        boolean unicode = LocaleVariables.sayUtf8(connection::variable).orElse(true);
        return TerminalTable.guess(type, display != null, connection::variable, unicode);
    }

    @Override
    public void close() {
        pipe.stopReading();
        if (display != null) {
            display.close();
        }
    }
}

package battleship.hosting;

import battleship.flow.Intent;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.settings.DisplayMode;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.hosting.ssh.Connection;
import battleship.loop.Event;
import battleship.loop.EventQueue;
import battleship.loop.FrontEnd;
import battleship.loop.LongWork;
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
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The guest's terminal. It runs the front end that suits it, and switches when the guest's options change. */
final class GuestTerminal implements FrontEnd, AutoCloseable {
    private final Connection connection;
    private final EventQueue events;
    private final TerminalType type;
    private final @Nullable RemoteDisplay display;
    private final StreamDevice pipe;
    private @Nullable Appearance appearance;
    private @Nullable FrontEnd current;
    private boolean languageChosen;

    /** The settings that need a new front end when they change. */
    private record Appearance(DisplayMode mode, boolean mouse) {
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

    /** The language of the guest's locale, or English if the game lacks it. Empty if no locale was sent. */
    Optional<Language> language() {
        return LocaleVariables.lookUp("LC_MESSAGES", connection::variable)
                .map(locale -> Language.ofLocale(locale).orElse(Language.EN));
    }

    /** Takes the terminal from whichever front end had it. */
    private FrontEnd frontEndFor(Appearance appearance) {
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

    /** The front end changes only after the guest has left the options menu, so that the menu does not vanish. */
    @Override
    public void show(Scene scene) {
        Appearance wanted = Appearance.of(scene.settings());
        if (appearance == null || (!wanted.equals(appearance) && scene.question() == Question.JOIN)) {
            appearance = wanted;
            current = frontEndFor(wanted);
        }
        current().show(inOwnLanguage(scene));
    }

    /**
     * Uses the language of this connection unless the guest has chosen one. A guest may reconnect from a machine with
     * another locale.
     */
    private Scene inOwnLanguage(Scene scene) {
        Settings settings = scene.settings();
        languageChosen |= settings.remembered().containsKey(Setting.LANGUAGE.key());
        return language()
                .filter(language -> !languageChosen && language != settings.language())
                .map(language -> scene.with(settings.offering(Setting.LANGUAGE, language)))
                .orElse(scene);
    }

    private FrontEnd current() {
        return Objects.requireNonNull(current);
    }

    @Override
    public Event await() {
        return current().await();
    }

    @Override
    public Optional<Intent> interpret(Event event) {
        return current().interpret(event);
    }

    @Override
    public void ring() {
        current().ring();
    }

    @Override
    public void reached(LongWork work, int done, int total) {
        current().reached(work, done, total);
    }

    @Override
    public void finish() {
        current().finish();
    }

    @Override
    public void close() {
        pipe.stopReading();
        if (display != null) {
            display.close();
        }
    }
}

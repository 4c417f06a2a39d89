package battleship.cli.arguments;

import battleship.cli.Environment;
import battleship.cli.Failure;
import battleship.flow.scene.Message;
import battleship.flow.settings.ColourMode;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.flow.settings.Toggle;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Seed;
import battleship.game.Size;
import battleship.layout.Fit;
import battleship.record.GameLibrary;
import battleship.record.SavedGame;
import battleship.terminal.Console;
import battleship.terminal.Streams;
import battleship.terminal.TerminalType;
import battleship.theme.Style;
import battleship.theme.TerminalTable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** A parsed command line, and the settings, saved game and style that it selects on this machine. */
public record Arguments(Environment environment, Subcommand command, Map<Option<?>, Object> values) {
    @SuppressWarnings("unchecked") // Each value was read by its option.
    public <T> Optional<T> get(Option<T> option) {
        return Optional.ofNullable((T) values.get(option));
    }

    /** Whether the option was given. A flag in its negated form counts as absent. */
    public boolean has(Option<?> option) {
        return !values.getOrDefault(option, false).equals(false);
    }

    public Language language() {
        return (Language) values.getOrDefault(Options.of(Setting.LANGUAGE), environment.language());
    }

    /** The defaults, overridden by each option that was given. */
    public Settings settings() {
        Settings settings = Settings.defaults(environment.language());
        // The preset is declared first, so the options for single rules override it.
        for (Setting<?> setting : Setting.all()) {
            settings = values.containsKey(Options.of(setting)) ? giving(setting, settings) : settings;
        }
        requireNoContradiction(settings.rules());
        if (has(Options.SHIPS)) {
            requireFit(settings.rules().with(get(Options.SIZE).orElse(new Size(Size.MAX_SIDE, Size.MAX_SIDE))));
        }
        return settings;
    }

    @SuppressWarnings("unchecked") // The option of a setting reads values of that setting's type.
    private <T> Settings giving(Setting<T> setting, Settings settings) {
        Object value = get(Options.of(setting)).orElseThrow();
        if (value instanceof Boolean reversesDefault) {
            // A flag such as --bell or --no-mouse reverses the default, and its negated form asks for the default.
            Toggle reversed = setting.byDefault() == Toggle.ON ? Toggle.OFF : Toggle.ON;
            value = reversesDefault ? reversed : setting.byDefault();
        }
        // "--color always" is not a value of the setting: guessedStyle applies it.
        return settings.given(setting, (T) (value == ColourMode.ALWAYS ? ColourMode.AUTO : value));
    }

    private void requireNoContradiction(Rules rules) {
        for (Object given : values.values()) {
            if (given instanceof Rule.Value value && !rules.values().contains(value)) {
                Rule.Value other = rules.values().stream()
                        .filter(each -> each.implies().contains(rules.get(Rule.of(value))))
                        .findFirst()
                        .orElseThrow();
                throw Failure.usage("usage.contradiction", spelled(value), spelled(other));
            }
        }
    }

    private static String spelled(Rule.Value value) {
        return Setting.of(Rule.of(value)).option() + " " + value.keyword();
    }

    public static void requireFit(Rules rules) {
        Fit fit = Fit.of(rules);
        if (fit != Fit.FITS) {
            throw Failure.usage(texts -> texts.name(Message.fit(rules, fit)));
        }
    }

    public Seed seedOrRandom() {
        return get(Options.SEED).orElse(new Seed(new SplittableRandom().nextLong() >>> 1));
    }

    /** The saved game that was named. A number means a game of the list, unless a file has that name. */
    public Optional<Path> game() {
        Path name = get(Options.GAME).orElse(null);
        if (name == null || !Values.isNumber(name) || Files.isRegularFile(name)) {
            return Optional.ofNullable(name);
        }
        int number = Integer.parseInt(name.toString());
        List<SavedGame> games = new GameLibrary(environment.dataFolder()).list().games();
        if (number < 1 || number > games.size()) {
            throw Failure.file("games.noSuchNumber", number);
        }
        return Optional.of(games.get(number - 1).file());
    }

    /** The style of a command that only prints. */
    public Style style() {
        return guessedStyle(false).under(settings());
    }

    /** The style that suits the terminal, before the settings apply. It uses ASCII if symbols would be too wide. */
    public Style guessedStyle(boolean symbolsAreWide) {
        Console console = environment.console();
        boolean isTerminal = console != null;
        TerminalType type = new TerminalType(console == null ? environment.variable("TERM") : console.type());
        Style guess = TerminalTable.guess(type, isTerminal, environment::variable, Streams.isUnicode(isTerminal));
        boolean always = get(Options.COLOUR).orElse(null) == ColourMode.ALWAYS;
        boolean onlyAscii = has(Options.of(Setting.ASCII)) || symbolsAreWide || !Streams.writesUnicode();
        return new Style(
                always ? TerminalTable.depth(type, environment::variable) : guess.colours(),
                onlyAscii ? Style.Glyphs.ONLY_ASCII : guess.glyphs());
    }
}

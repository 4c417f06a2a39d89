package battleship.cli.arguments;

import battleship.flow.settings.ColourMode;
import battleship.flow.settings.Setting;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Seed;
import battleship.game.ShipSet;
import battleship.game.Size;
import battleship.game.Starter;
import battleship.hosting.Endpoint;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Every option of the command line. The option of a setting is derived from its declaration in {@link Setting}. */
public final class Options {
    public static final int MAX_GAMES = 1_000_000;
    static final int HIGHEST_PORT = 65_535;

    /** A saved game's file, or its number in the list of games. */
    static final Option<Path> GAME = Option.positional("FILE", Values::path);

    /** The command that {@code help} is asked about. */
    static final Option<Subcommand> TOPIC = Option.positional("COMMAND", Values::command);

    // A setting is listed here only if its values are spelled differently on the command line and in the settings file.
    static final Option<Opponent> VS = Option.choice(Setting.OPPONENT).without("guest");
    public static final Option<Pair<String>> NAMES = Option.typed(Setting.NAMES, Values::names);
    static final Option<Size> SIZE = Option.typed(Setting.SIZE, Values::size);
    static final Option<ShipSet> SHIPS = Option.typed(Setting.SHIPS, Values::ships)
            .word("classic", ShipSet.CLASSIC)
            .word("polish", ShipSet.POLISH);
    static final Option<Starter> FIRST =
            Option.choice(Setting.STARTER).renaming("one", "1").renaming("two", "2");
    static final Option<ColourMode> COLOUR = Option.choice(Setting.COLOUR).word("always", ColourMode.ALWAYS);

    public static final Option<Seed> SEED =
            Option.of("--seed", "N", text -> new Seed(Values.number(text, Long.MIN_VALUE, Long.MAX_VALUE)));

    public static final Option<Path> SAVE = Option.of("--save", "FILE", Values::path);
    public static final Option<Boolean> NO_SAVE = Option.flag("--no-save");

    public static final Option<Integer> PORT =
            Option.of("--port", "N", text -> (int) Values.number(text, 0, HIGHEST_PORT));
    public static final Option<InetAddress> BIND = Option.of("--bind", "ADDRESS", Values::address);

    public static final Option<Endpoint> ANNOUNCE = Option.of("--announce", "HOST", Values::endpoint);
    public static final Option<Integer> GAMES =
            Option.of("--games", "N", text -> (int) Values.number(text, 1, MAX_GAMES));
    public static final Option<Integer> SERIES =
            Option.of("--series", "N", text -> (int) Values.number(text, 1, MAX_GAMES));
    public static final Option<Path> FLEETS = Option.of("--fleets", "FILE", Values::path);
    public static final Option<Boolean> CSV = Option.flag("--csv");

    public static final Option<Boolean> PLAIN = Option.flag("--plain");
    public static final Option<Boolean> SPEECH = Option.flag("--speech");
    public static final Option<Boolean> HELP = Option.flag("-h", "--help");
    public static final Option<Boolean> VERSION = Option.flag("-V", "--version");

    private static final Map<Setting<?>, Option<?>> OF_SETTINGS = ofSettings();

    public static final Option<?> NO_MOUSE = of(Setting.MOUSE);
    public static final List<Option<?>> OF_RULES = in(Setting.Group.RULES);
    static final List<Option<?>> OF_SAVING = List.of(SAVE, NO_SAVE);
    static final List<Option<?>> OF_DISPLAY = in(Setting.Group.DISPLAY);

    /** The rules and display options that have no effect on a command that only prints. */
    static final List<Option<?>> ONLY_FOR_PLAYING =
            List.of(FIRST, of(Setting.MATCH), PLAIN, NO_MOUSE, of(Setting.ANIMATION), of(Setting.BELL));

    private Options() {}

    private static Map<Setting<?>, Option<?>> ofSettings() {
        Map<Setting<?>, Option<?>> options = new HashMap<>();
        for (Option<?> option : List.of(VS, NAMES, SIZE, SHIPS, FIRST, COLOUR)) {
            options.put(option.setting, option);
        }
        for (Setting<?> setting : Setting.all()) {
            options.putIfAbsent(setting, Option.of(setting));
        }
        return options;
    }

    static Option<?> of(Setting<?> setting) {
        return Objects.requireNonNull(OF_SETTINGS.get(setting));
    }

    /** The options of a group's settings, followed by those that belong with them but are not settings. */
    static List<Option<?>> in(Setting.Group group) {
        List<Option<?>> options = new ArrayList<>();
        for (Setting<?> setting : Setting.all()) {
            if (setting.group() == group && !setting.option().isEmpty()) {
                options.add(of(setting));
            }
        }
        if (group == Setting.Group.RULES) {
            options.add(SEED);
        } else if (group == Setting.Group.DISPLAY) {
            options.addAll(List.of(PLAIN, SPEECH));
        }
        return List.copyOf(options);
    }
}

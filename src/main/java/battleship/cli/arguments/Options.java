package battleship.cli.arguments;

import battleship.flow.settings.Art;
import battleship.flow.settings.ColourMode;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.game.Opponent;
import battleship.game.Pair;
import battleship.game.Rule;
import battleship.game.Seed;
import battleship.game.ShipSet;
import battleship.game.Size;
import battleship.game.Starter;
import battleship.hosting.Endpoint;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Every option, and the groups in which commands take them. */
public final class Options {
    public static final int MAX_GAMES = 1_000_000;
    static final int HIGHEST_PORT = 65_535;

    /** The one argument that is no option: a saved game's file, or its number in the list of games. */
    static final Option<Path> GAME = Option.of("FILE", "FILE", Path.class, Values::path);

    static final Option<Opponent> VS =
            Option.choice("--vs", "WHO", Setting.OPPONENT).without("guest");
    public static final Option<Pair<String>> NAMES =
            Option.of("--names", "A,B", Pair.class, Values::names).giving(Setting.NAMES);
    static final Option<Boolean> REVEAL = Option.flag("--reveal");
    static final Option<Boolean> SUPER_INSTINCT = Option.flag("--super-instinct");

    static final Option<Size> SIZE =
            Option.of("--size", "WxH", Size.class, Values::size).giving(Setting.SIZE);
    static final Option<ShipSet> SHIPS = Option.of("--ships", "SET", ShipSet.class, Values::ships)
            .word("classic", ShipSet.CLASSIC)
            .word("polish", ShipSet.POLISH)
            .giving(Setting.SHIPS);
    public static final Option<Seed> SEED =
            Option.of("--seed", "N", Seed.class, text -> new Seed(Values.number(text, Long.MIN_VALUE, Long.MAX_VALUE)));

    public static final Option<Path> SAVE = Option.of("--save", "FILE", Path.class, Values::path);
    public static final Option<Boolean> NO_SAVE = Option.flag("--no-save");

    public static final Option<Integer> PORT =
            Option.of("--port", "N", Integer.class, text -> (int) Values.number(text, 0, HIGHEST_PORT));
    public static final Option<InetAddress> BIND = Option.of("--bind", "ADDRESS", InetAddress.class, Values::address);

    public static final Option<Endpoint> ANNOUNCE = Option.of("--announce", "HOST", Endpoint.class, Values::endpoint);
    public static final Option<Integer> GAMES =
            Option.of("--games", "N", Integer.class, text -> (int) Values.number(text, 1, MAX_GAMES));
    public static final Option<Integer> SERIES =
            Option.of("--series", "N", Integer.class, text -> (int) Values.number(text, 1, MAX_GAMES));
    public static final Option<Path> FLEETS = Option.of("--fleets", "FILE", Path.class, Values::path);
    public static final Option<Boolean> CSV = Option.flag("--csv");

    public static final Option<Boolean> PLAIN = Option.flag("--plain");
    public static final Option<Boolean> SPEECH = Option.flag("--speech");
    static final Option<Boolean> ASCII = Option.flag("--ascii");
    static final Option<ColourMode> COLOUR = Option.choice("--color", "WHEN", List.of(ColourMode.values()));
    static final Option<Art> ART = Option.choice("--art", "STYLE", Setting.ART);
    public static final Option<Boolean> NO_MOUSE = Option.flag("--no-mouse");
    static final Option<Boolean> NO_ANIMATION = Option.flag("--no-animation");
    static final Option<Boolean> BELL = Option.flag("--bell");

    static final Option<Language> LANGUAGE = Option.choice("--lang", "CODE", Setting.LANGUAGE);
    public static final Option<Boolean> HELP = Option.flag("-h", "--help");
    public static final Option<Boolean> VERSION = Option.flag("-V", "--version");

    public static final List<Option<?>> OF_RULES = ofRules();
    static final List<Option<?>> OF_SAVING = List.of(SAVE, NO_SAVE);
    static final List<Option<?>> OF_DISPLAY = List.of(PLAIN, SPEECH, ASCII, COLOUR, ART, NO_MOUSE, NO_ANIMATION, BELL);

    private Options() {}

    private static List<Option<?>> ofRules() {
        List<Option<?>> options =
                new ArrayList<>(List.of(Option.choice("--rules", "PRESET", Setting.RULES), SIZE, SHIPS));
        for (Rule<?> rule : Rule.all()) {
            options.add(Option.choice("--" + rule.keyword(), rule.label(), Setting.of(rule)));
        }
        options.add(Option.choice("--first", "PLAYER", List.<Starter>of())
                .word("1", Starter.ONE)
                .word("2", Starter.TWO)
                .word("random", Starter.RANDOM)
                .word("alternate", Starter.ALTERNATE)
                .word("loser", Starter.LOSER)
                .giving(Setting.STARTER));
        options.add(Option.choice("--match", "GAMES", Setting.MATCH));
        options.add(SEED);
        return List.copyOf(options);
    }
}

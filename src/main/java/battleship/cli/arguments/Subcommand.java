package battleship.cli.arguments;

import battleship.flow.settings.Setting;
import battleship.game.Keyword;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the program can be asked to do, and the options of each, in the order of the help. */
@SuppressWarnings("ImmutableEnumChecker") // An option is complete once it is declared.
public enum Subcommand implements Keyword {
    /** The program without a subcommand. */
    PLAY(
            Options.of(Setting.Group.PLAYERS),
            Options.of(Setting.Group.PRACTICE),
            Options.OF_RULES,
            Options.OF_SAVING,
            Options.OF_DISPLAY),
    HOST(
            List.of(Options.GAME, Options.PORT, Options.BIND, Options.ANNOUNCE, Options.NAMES),
            Options.OF_RULES,
            Options.OF_SAVING,
            Options.OF_DISPLAY),
    RESUME(List.of(Options.GAME), Options.OF_SAVING, Options.OF_DISPLAY),
    REPLAY(List.of(Options.GAME), Options.OF_DISPLAY),
    GAMES(Options.OF_DISPLAY),
    BENCH(
            List.of(Options.VS, Options.GAMES, Options.SERIES, Options.FLEETS, Options.CSV),
            Options.OF_RULES,
            Options.OF_DISPLAY),
    COMPLETION;

    final Set<Option<?>> options = new LinkedHashSet<>();

    @SafeVarargs
    Subcommand(List<Option<?>>... groups) {
        for (List<Option<?>> group : groups) {
            options.addAll(group);
        }
        options.addAll(List.of(Options.of(Setting.LANGUAGE), Options.HELP, Options.VERSION));
    }
}

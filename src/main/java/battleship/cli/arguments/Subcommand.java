package battleship.cli.arguments;

import battleship.flow.settings.Setting;
import battleship.flow.settings.Setting.Group;
import battleship.game.Keyword;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the program can be asked to do, and the options that each command accepts. */
@SuppressWarnings("ImmutableEnumChecker") // The options never change once they are declared.
public enum Subcommand implements Keyword {
    /** The program started without a command. */
    PLAY(
            Options.in(Group.PLAYERS),
            Options.OF_RULES,
            Options.OF_SAVING,
            Options.OF_DISPLAY,
            Options.in(Group.PRACTICE)),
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
    COMPLETION,
    HELP(List.of(Options.TOPIC));

    final Set<Option<?>> options = new LinkedHashSet<>();

    @SafeVarargs
    Subcommand(List<Option<?>>... lists) {
        for (List<Option<?>> list : lists) {
            options.addAll(list);
        }
        options.addAll(List.of(Options.of(Setting.LANGUAGE), Options.HELP, Options.VERSION));
    }

    /** The commands that have a name on the command line, which is all of them except {@link #PLAY}. */
    static List<Subcommand> named() {
        return List.copyOf(EnumSet.complementOf(EnumSet.of(PLAY)));
    }

    /**
     * The command that a command line names, even if the rest of the line is wrong. An option's value is never taken for
     * a command, so {@code --names host} starts an ordinary game.
     */
    static Subcommand namedIn(String... args) {
        for (int i = 0; i < args.length; i++) {
            for (Subcommand command : named()) {
                if (command.keyword().equals(args[i]) && (i == 0 || !takesValue(args[i - 1]))) {
                    return command;
                }
            }
        }
        return PLAY;
    }

    private static boolean takesValue(String word) {
        return Stream.of(values())
                .flatMap(command -> command.options.stream())
                .anyMatch(option -> option.names.contains(word) && !option.isFlag());
    }

    /** Whether the command accepts an option that has no effect on it. The help and the completion leave those out. */
    boolean ignores(Option<?> option) {
        boolean onlyPrints = this == GAMES || this == BENCH;
        return onlyPrints && Options.ONLY_FOR_PLAYING.contains(option);
    }
}

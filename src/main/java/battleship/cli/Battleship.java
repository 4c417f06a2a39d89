package battleship.cli;

import battleship.cli.arguments.Arguments;
import battleship.cli.arguments.CompletionScript;
import battleship.cli.arguments.HelpPage;
import battleship.cli.arguments.Options;
import battleship.cli.arguments.Parser;
import battleship.cli.arguments.Subcommand;
import battleship.flow.settings.Language;
import battleship.game.Keyword;
import battleship.terminal.Interrupted;
import battleship.text.AnswerParser;
import battleship.text.Translations;
import java.io.IOError;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The entry point: runs the command that the arguments name, and turns its ending into an exit status. */
public final class Battleship {
    private static final int NORMAL_END = 0;
    private static final int BAD_FILE = 1;
    private static final int BAD_COMMAND_LINE = 2;

    private Battleship() {}

    public static void main(String[] args) {
        Environment environment = Environment.system();
        Thread.setDefaultUncaughtExceptionHandler(new CrashHandler(environment, args));
        // The texts take as long to load as the command line to parse, so both happen at once.
        Thread loader = new Thread(
                () -> AnswerParser.preload(errorTexts(environment, args).language()), "texts");
        loader.setDaemon(true);
        loader.start();
        System.exit(run(environment, args));
    }

    static int run(Environment environment, String... args) {
        try {
            execute(environment, args);
            return statusOfOutput(environment, args);
        } catch (Failure failure) {
            Translations texts = errorTexts(environment, args);
            environment.err().println(failure.describe(texts));
            if (failure.isAboutResource()) {
                return BAD_FILE;
            }
            environment.err().println(texts.say("usage.seeHelp", HelpPage.commandFor(args)));
            return BAD_COMMAND_LINE;
        } catch (Interrupted e) {
            return Interrupted.EXIT_STATUS;
        } catch (UncheckedIOException | IOError e) {
            return statusOfOutput(environment, args);
        } finally {
            environment.out().flush();
            environment.err().flush();
        }
    }

    private static void execute(Environment environment, String... args) {
        for (String variable : environment.garbledFolders()) {
            Translations texts = errorTexts(environment, args);
            environment.err().println(texts.say("folderGarbled", variable, environment.locale("LC_CTYPE")));
            environment.err().flush();
        }
        // The commonest start has nothing to parse, and loading Picocli would be a third of its wait.
        Arguments arguments = args.length == 0
                ? new Arguments(environment, Subcommand.PLAY, Map.of())
                : Parser.parse(environment, args);
        if (arguments.has(Options.HELP)) {
            environment.out().print(HelpPage.of(arguments));
        } else if (arguments.has(Options.VERSION)) {
            environment.out().println("Battleship " + version());
        } else {
            switch (arguments.command()) {
                case PLAY -> new GameLauncher(arguments).play();
                case HOST -> new GameLauncher(arguments).host();
                case RESUME -> new GameLauncher(arguments).resume();
                case REPLAY -> new GameLauncher(arguments).replay();
                case GAMES -> new GamesReport(arguments).print();
                case BENCH -> new BenchReport(arguments).print();
                case COMPLETION -> environment.out().print(CompletionScript.text());
                case HELP -> environment.out().print(HelpPage.of(arguments));
            }
        }
    }

    /** The jar's manifest holds the version. In a package the game is a module, whose descriptor does. */
    private static String version() {
        Module module = Battleship.class.getModule();
        return module.isNamed()
                ? module.getDescriptor().rawVersion().orElse("")
                : Battleship.class.getPackage().getImplementationVersion();
    }

    /** A closed terminal or pipe ends a command as the end of input does, but a file that lacks its output is a failure. */
    private static int statusOfOutput(Environment environment, String... args) {
        if (environment.out().checkError() && environment.outputIsFile().getAsBoolean()) {
            environment.err().println(errorTexts(environment, args).say("outputLost"));
            return BAD_FILE;
        }
        return NORMAL_END;
    }

    /** An error needs its language even when the arguments cannot be parsed. */
    static Translations errorTexts(Environment environment, String... args) {
        Matcher option = Pattern.compile(".*--lang[ =](\\w+)").matcher(String.join(" ", args));
        Optional<Language> given =
                option.lookingAt() ? Keyword.find(Language.values(), option.group(1)) : Optional.empty();
        return Translations.of(given.orElse(environment.language()));
    }
}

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

/**
 * The entry point. It parses the arguments with Picocli, runs the command that they name, and exits with a status.
 *
 * <p>To follow a game from here, read {@link GameLauncher#play}. It creates the state machine, a {@code Dialogue}, and
 * runs it in a {@code GameLoop} on the terminal. The rules themselves are in the {@code game} package, which does no
 * input or output.
 */
public final class Battleship {
    private static final int NORMAL_END = 0;
    private static final int BAD_FILE_OR_PORT = 1;
    private static final int BAD_COMMAND_LINE = 2;

    private Battleship() {}

    public static void main(String[] args) {
        Environment environment = Environment.system();
        Thread.setDefaultUncaughtExceptionHandler(new CrashHandler(environment, args));
        // Loading the texts takes as long as parsing the command line, so they load on another thread.
        Thread loader = new Thread(
                () -> AnswerParser.preload(errorTexts(environment, args).language()), "texts");
        loader.setDaemon(true);
        loader.start();
        System.exit(run(environment, args));
    }

    static int run(Environment environment, String... args) {
        try {
            runCommand(environment, args);
            return exitStatusAfterWriting(environment, args);
        } catch (Failure failure) {
            Translations texts = errorTexts(environment, args);
            environment.err().println(failure.describe(texts));
            if (!failure.isUsageError()) {
                return BAD_FILE_OR_PORT;
            }
            environment.err().println(texts.say("usage.seeHelp", HelpPage.commandFor(args)));
            return BAD_COMMAND_LINE;
        } catch (Interrupted e) {
            return Interrupted.EXIT_STATUS;
        } catch (UncheckedIOException | IOError e) {
            return exitStatusAfterWriting(environment, args);
        } finally {
            environment.out().flush();
            environment.err().flush();
        }
    }

    private static void runCommand(Environment environment, String... args) {
        warnOfGarbledFolders(environment, args);
        // Most starts have no arguments. Not loading Picocli saves a third of their time.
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

    private static void warnOfGarbledFolders(Environment environment, String... args) {
        for (String variable : environment.garbledFolders()) {
            Translations texts = errorTexts(environment, args);
            environment.err().println(texts.say("folderGarbled", variable, environment.locale("LC_CTYPE")));
            environment.err().flush();
        }
    }

    /** The version is in the jar's manifest or, in a package, in the module's descriptor. */
    private static String version() {
        Module module = Battleship.class.getModule();
        return module.isNamed()
                ? module.getDescriptor().rawVersion().orElse("")
                : Battleship.class.getPackage().getImplementationVersion();
    }

    /** Failing to write to a closed terminal or pipe is a normal end. Failing to write to a file is an error. */
    private static int exitStatusAfterWriting(Environment environment, String... args) {
        if (environment.out().checkError() && environment.outputIsFile().getAsBoolean()) {
            environment.err().println(errorTexts(environment, args).say("outputLost"));
            return BAD_FILE_OR_PORT;
        }
        return NORMAL_END;
    }

    /** The texts for an error message. It looks for {@code --lang} by itself, because parsing may have failed. */
    static Translations errorTexts(Environment environment, String... args) {
        Matcher option = Pattern.compile(".*--lang[ =](\\w+)").matcher(String.join(" ", args));
        Optional<Language> given =
                option.lookingAt() ? Keyword.find(Language.values(), option.group(1)) : Optional.empty();
        return Translations.of(given.orElse(environment.language()));
    }
}

package battleship.cli;

import battleship.terminal.Interrupted;
import battleship.text.Translations;
import java.io.IOError;
import java.io.UncheckedIOException;
import picocli.AutoComplete;

/** The entry point. */
public final class Battleship {
    private static final int NORMAL_END = 0;
    private static final int BAD_FILE = 1;
    private static final int BAD_COMMAND_LINE = 2;
    private static final int INTERNAL_ERROR = 70;

    private Battleship() {}

    public static void main(String[] args) {
        System.exit(run(Host.system(), args));
    }

    static int run(Host host, String... args) {
        try {
            Arguments arguments = Arguments.parse(host, args);
            if (arguments.has(Flag.HELP)) {
                Grammar.printHelp(arguments.verb(), arguments.language(), host.out());
            } else if (arguments.has(Flag.VERSION)) {
                host.out().println("Battleship " + Battleship.class.getPackage().getImplementationVersion());
            } else {
                execute(arguments, host);
            }
            return NORMAL_END;
        } catch (Failure failure) {
            Translations texts = Translations.of(Arguments.guessLanguage(host, args));
            host.err().println(failure.describe(texts));
            return failure.isAboutFile() ? BAD_FILE : BAD_COMMAND_LINE;
        } catch (Interrupted e) {
            return Interrupted.EXIT_STATUS;
        } catch (UncheckedIOException | IOError e) {
            // The terminal or the pipe was closed, which ends a game as the end of input does.
            return NORMAL_END;
        } catch (RuntimeException | Error e) {
            host.err()
                    .println(
                            Translations.of(Arguments.guessLanguage(host, args)).say("crash", e));
            return INTERNAL_ERROR;
        } finally {
            host.out().flush();
            host.err().flush();
        }
    }

    private static void execute(Arguments arguments, Host host) throws Failure {
        switch (arguments.verb()) {
            case PLAY -> new Sitting(arguments, host).play();
            case RESUME -> new Sitting(arguments, host).resume();
            case REPLAY -> new Sitting(arguments, host).replay();
            case GAMES -> new GamesCommand(arguments, host).run();
            case BENCH -> new BenchCommand(arguments, host).run();
            case COMPLETION -> host.out().print(AutoComplete.bash(Grammar.PROGRAM, Grammar.whole()));
        }
    }
}

package battleship.cli;

import battleship.cli.arguments.Arguments;
import battleship.cli.arguments.HelpPage;
import battleship.cli.arguments.Parser;
import battleship.cli.arguments.Subcommand;
import battleship.flow.settings.Language;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The whole program, run in this JVM on a machine made up for the test. */
final class Program {
    /** One torpedo boat each on 3x3. */
    static final String DUEL = "--size 3 --ships torpedo-boat=1";

    /** Both boats go to a1-b1. */
    static final String PLACED = "y;a1 right;;;;a1 right;;;";

    static final String WON = PLACED + "a1;c3;b1;";

    record Run(int status, String out, String err) {
        /** The output with its paragraphs unwrapped. */
        String prose() {
            return out.replaceAll("\\s+", " ");
        }
    }

    private final Map<String, String> variables = new HashMap<>();
    private final Properties properties = new Properties();
    private final Path folder;
    private boolean errorsOnTerminal;
    private Duration tick = Duration.ZERO;
    private Instant now = Instant.parse("2026-06-15T12:00:00Z");

    Program(Path folder) {
        this.folder = folder;
        variables.put("XDG_DATA_HOME", folder.toString());
    }

    /** A second passes between any two looks at the clock. */
    Program slow() {
        tick = Duration.ofSeconds(1);
        return this;
    }

    Program errorsOnTerminal() {
        errorsOnTerminal = true;
        return this;
    }

    Program variable(String name, String value) {
        variables.put(name, value);
        return this;
    }

    Program property(String name, String value) {
        properties.setProperty(name, value);
        return this;
    }

    Run run(String commandLine) {
        return run(commandLine, "");
    }

    /** Spaces part the arguments, a semicolon ends an answer, and ~ stands for the test's folder. */
    Run run(String commandLine, String answers) {
        return run(commandLine, answers, new StringWriter());
    }

    Run run(String commandLine, String answers, Writer out) {
        now = now.plus(Duration.ofMinutes(1));
        StringWriter err = new StringWriter();

        String[] args = commandLine.isEmpty() ? new String[0] : commandLine.split(" ", -1);
        for (int i = 0; i < args.length; i++) {
            args[i] = args[i].replace("~", folder.toString());
        }
        return new Run(Battleship.run(environment(answers, out, err), args), out.toString(), err.toString());
    }

    Arguments parse(String commandLine) {
        return Parser.parse(environment("", Writer.nullWriter(), Writer.nullWriter()), commandLine.split(" ", -1));
    }

    /** The model of the program or of one of its subcommands. */
    static CommandSpec model(String name) {
        CommandLine root = HelpPage.model(Subcommand.PLAY, Language.EN);
        return root.getSubcommands().getOrDefault(name, root).getCommandSpec();
    }

    private Clock clock() {
        AtomicLong readings = new AtomicLong();
        InstantSource time = () -> now.plus(tick.multipliedBy(readings.getAndIncrement()));
        return time.withZone(ZoneOffset.UTC);
    }

    private Environment environment(String answers, Writer out, Writer err) {
        return new Environment(
                variables,
                properties,
                clock(),
                new StringReader(answers.replace(';', '\n')),
                new PrintWriter(out),
                new PrintWriter(err),
                () -> false,
                () -> errorsOnTerminal,
                CompletableFuture.completedFuture(Optional.empty()));
    }
}

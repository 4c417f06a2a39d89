package battleship.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Assembles the commands into Picocli's model, and parses arguments with it. */
final class Commands {
    static final String PROGRAM = "battleship";

    private Commands() {}

    /** In the order of the help. */
    private static List<Runnable> subcommands(Environment environment) {
        return List.of(
                new HostCommand(environment),
                new ResumeCommand(environment),
                new ReplayCommand(environment),
                new GamesCommand(environment),
                new BenchCommand(environment),
                new CompletionCommand(environment));
    }

    static CommandLine all(Environment environment) {
        return model(environment, subcommands(environment));
    }

    /** Fills in the options of the command that the arguments name. */
    static ParseResult parse(Environment environment, String... args) {
        // Reading a subcommand's options takes time that a start which does not name it can spare.
        List<Runnable> named = new ArrayList<>();
        for (Runnable subcommand : subcommands(environment)) {
            if (List.of(args)
                    .contains(subcommand.getClass().getAnnotation(Command.class).name())) {
                named.add(subcommand);
            }
        }
        try {
            ParseResult parsed = model(environment, named).parseArgs(args);
            if (parsed.hasSubcommand()) {
                passOptionsDown(parsed, parsed.subcommand());
            }
            return parsed;
        } catch (ParameterException e) {
            throw UsageErrors.explain(e, environment, args);
        }
    }

    /** An option counts the same before and after the subcommand; given in both places, the later one wins. */
    private static void passOptionsDown(ParseResult root, ParseResult subcommand) {
        for (OptionSpec before : root.matchedOptions()) {
            OptionSpec after = subcommand.commandSpec().findOption(before.longestName());
            if (after != null && !subcommand.hasMatchedOption(after)) {
                after.setValue(before.getValue());
            }
        }
    }

    private static CommandLine model(Environment environment, List<Runnable> subcommands) {
        // Picocli would otherwise load the classes of dates, databases and Groovy at every start.
        System.setProperty("picocli.converters.excludes", "java.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine root = new CommandLine(new PlayCommand(environment));
        for (Runnable subcommand : subcommands) {
            root.addSubcommand(subcommand);
        }
        return root.setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setOverwrittenOptionsAllowed(true)
                .setAllowSubcommandsAsOptionParameters(true);
    }
}

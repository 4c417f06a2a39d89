package battleship.cli.arguments;

import battleship.cli.system.Environment;
import battleship.cli.system.Failure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Gives the commands and their options to Picocli, and words its refusals in the player's language. */
public final class Parser {
    public static final String PROGRAM = "battleship";

    private Parser() {}

    public static CommandLine model() {
        return model(Stream.of(Subcommand.values()).map(Subcommand::keyword).toList());
    }

    /** A subcommand gets its options only if it is among the words, since declaring them all slows the start. */
    private static CommandLine model(List<String> words) {
        // Picocli would otherwise load the classes of dates, databases and Groovy at every start.
        System.setProperty("picocli.converters.excludes", "java.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine root = new CommandLine(spec(Subcommand.PLAY).name(PROGRAM));
        for (Subcommand command : Subcommand.values()) {
            if (command != Subcommand.PLAY) {
                root.addSubcommand(
                        command.keyword(),
                        words.contains(command.keyword()) ? spec(command) : CommandSpec.wrapWithoutInspection(command));
            }
        }
        return root.setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setOverwrittenOptionsAllowed(true)
                .setAllowSubcommandsAsOptionParameters(true);
    }

    public static String completionScript() {
        return AutoComplete.bash(PROGRAM, model());
    }

    private static CommandSpec spec(Subcommand command) {
        CommandSpec spec = CommandSpec.wrapWithoutInspection(command).interpolateVariables(false);
        for (Option<?> option : command.options) {
            spec.add(spec(option));
        }
        return spec;
    }

    private static ArgSpec spec(Option<?> option) {
        if (option == Options.GAME) {
            return PositionalParamSpec.builder()
                    .index("0")
                    .arity("0..1")
                    .paramLabel(option.label)
                    .descriptionKey("file")
                    .type(option.type)
                    .converters(option::read)
                    .userObject(option)
                    .build();
        }
        OptionSpec.Builder spec = OptionSpec.builder(option.names.toArray(new String[0]))
                .type(option.type)
                .userObject(option);
        if (option.type == Boolean.class) {
            return spec.usageHelp(option == Options.HELP)
                    .versionHelp(option == Options.VERSION)
                    .build();
        }
        return spec.paramLabel(option.label)
                .converters(option::read)
                .completionCandidates(option.words.isEmpty() ? null : option.words.keySet())
                .build();
    }

    /** An option counts the same before and after a subcommand that takes it; given in both places, the later wins. */
    public static Arguments parse(Environment environment, String... args) {
        for (String argument : args) {
            if (Environment.isGarbled(argument)) {
                throw Failure.usage("usage.locale", argument, environment.locale("LC_CTYPE"));
            }
        }
        try {
            ParseResult root = model(List.of(args)).parseArgs(args);
            ParseResult last = root.hasSubcommand() ? root.subcommand() : root;
            Subcommand command = (Subcommand) last.commandSpec().userObject();
            Map<Option<?>, Object> values = new HashMap<>();
            for (ParseResult part : List.of(root, last)) {
                for (ArgSpec matched : part.matchedArgs()) {
                    values.put((Option<?>) matched.userObject(), matched.getValue());
                }
            }
            values.keySet().retainAll(command.options);
            return new Arguments(environment, command, values);
        } catch (ParameterException e) {
            throw explain(e, environment, args);
        }
    }

    private static Failure explain(ParameterException error, Environment environment, String... args) {
        if (error instanceof UnmatchedArgumentException unknown) {
            List<String> similar = unknown.getSuggestions();
            return Failure.usage(texts -> texts.say("usage.unknown", unknown.getUnmatched())
                    + (similar.isEmpty() ? "" : System.lineSeparator() + texts.say("usage.suggestion", similar)));
        }
        if (error instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return Failure.usage("usage.missingValue", option.longestName());
        }
        if (error.getCause() instanceof InvalidValue.Unspellable text) {
            return Failure.usage("usage.locale", String.valueOf(text.getMessage()), environment.locale("LC_CTYPE"));
        }
        if (error.getCause() instanceof InvalidValue invalid) {
            return invalid.explain(((Option<?>) error.getArgSpec().userObject()).names.get(0), error.getValue());
        }
        return Failure.usage("usage.unreadable", String.join(" ", args));
    }
}

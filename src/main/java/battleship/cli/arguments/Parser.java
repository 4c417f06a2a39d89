package battleship.cli.arguments;

import battleship.cli.Environment;
import battleship.cli.Failure;
import battleship.flow.settings.Language;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads a command line with Picocli, and explains Picocli's errors in the player's language. */
public final class Parser {
    public static final String PROGRAM = "battleship";

    private Parser() {}

    /** An option means the same before and after its command. If it is given twice, the later one wins. */
    public static Arguments parse(Environment environment, String... args) {
        for (String argument : args) {
            if (Environment.isGarbled(argument)) {
                throw Failure.usage("usage.locale", argument, environment.locale("LC_CTYPE"));
            }
        }
        Subcommand command = Subcommand.namedIn(args);
        try {
            Map<Option<?>, Object> values = new HashMap<>();
            for (ParseResult part = parserOf(command).parseArgs(args); part != null; part = part.subcommand()) {
                for (ArgSpec matched : part.matchedArgs()) {
                    values.put((Option<?>) matched.userObject(), matched.getValue());
                }
            }
            return new Arguments(environment, command, values);
        } catch (ParameterException e) {
            throw explain(e, environment, args);
        }
    }

    /**
     * A parser that knows only this command, since declaring the others would slow the start. The options are declared on
     * the program and inherited by the command, so the same ones are accepted on both sides of its name.
     */
    private static CommandLine parserOf(Subcommand command) {
        // Picocli would otherwise load the classes of dates, databases and Groovy at every start.
        System.setProperty("picocli.converters.excludes", "java.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandSpec program = emptySpec(PROGRAM);
        CommandSpec named = program;
        if (command != Subcommand.PLAY) {
            named = emptySpec(command.keyword());
            program.addSubcommand(command.keyword(), named);
        }
        for (Option<?> option : command.options) {
            if (option.isPositional()) {
                named.addPositional(positionalSpec(option));
            } else {
                program.addOption(
                        optionSpec(option).scopeType(ScopeType.INHERIT).build());
            }
        }
        return new CommandLine(program)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setAllowSubcommandsAsOptionParameters(true);
    }

    /** Interpolation is off, so that a name such as <code>${HOME}</code> stays as it was typed. */
    static CommandSpec emptySpec(String name) {
        return CommandSpec.create().interpolateVariables(false).name(name);
    }

    static PositionalParamSpec positionalSpec(Option<?> option) {
        return PositionalParamSpec.builder()
                .index("0")
                .arity("0..1")
                .paramLabel(option.label)
                .descriptionKey(option.label.toLowerCase(Locale.ROOT))
                .type(Object.class)
                .converters(option::read)
                .userObject(option)
                .build();
    }

    static OptionSpec.Builder optionSpec(Option<?> option) {
        OptionSpec.Builder spec =
                OptionSpec.builder(option.names.toArray(new String[0])).userObject(option);
        if (option.isFlag()) {
            return spec.type(Boolean.class)
                    .negatable(option.isNegatable())
                    .usageHelp(option == Options.HELP)
                    .versionHelp(option == Options.VERSION);
        }
        return spec.type(Object.class).paramLabel(option.label).converters(option::read);
    }

    private static Failure explain(ParameterException error, Environment environment, String... args) {
        if (error instanceof UnmatchedArgumentException unknown) {
            // Suggestions come from the help's model, because that one knows the names of all the commands.
            CommandLine documented = HelpPage.model(Subcommand.namedIn(args), Language.EN);
            List<String> similar = new UnmatchedArgumentException(documented, unknown.getUnmatched()).getSuggestions();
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
            return invalid.explain(((Option<?>) error.getArgSpec().userObject()).name(), error.getValue());
        }
        return Failure.usage("usage.unreadable", String.join(" ", args));
    }
}

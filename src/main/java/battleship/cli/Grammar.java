package battleship.cli;

import battleship.flow.settings.Language;
import battleship.text.Translations;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.ListResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The Picocli model of the command line. It is built by calls, since reading annotations doubles its cost. */
final class Grammar {
    static final String PROGRAM = "battleship";

    private Grammar() {}

    /** Only the subcommands that the arguments mention are built. */
    static CommandLine forParsing(String... args) {
        List<Verb> verbs = new ArrayList<>();
        for (Verb verb : Verb.values()) {
            if (List.of(args).contains(verb.keyword())) {
                verbs.add(verb);
            }
        }
        return build(verbs);
    }

    static CommandLine whole() {
        return build(List.of(Verb.values()));
    }

    /** The parser knew only the subcommands that were spelled right, so the whole grammar is asked about the others. */
    static List<String> suggestions(CommandLine.UnmatchedArgumentException unknown) {
        CommandLine asked = unknown.getCommandLine().getParent() == null ? whole() : unknown.getCommandLine();
        return new CommandLine.UnmatchedArgumentException(asked, unknown.getUnmatched()).getSuggestions();
    }

    static void printHelp(Verb verb, Language language, PrintWriter out) {
        CommandLine root = whole().setResourceBundle(new HelpTexts(language));
        CommandLine command = root.getSubcommands().getOrDefault(verb.keyword(), root);
        command.usage(out, CommandLine.Help.Ansi.OFF);
    }

    private static CommandLine build(List<Verb> verbs) {
        // Values are read as text, so Picocli need not look for the converters of dates and databases.
        System.setProperty("picocli.converters.excludes", "java.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandSpec root = spec(Verb.PLAY).name(PROGRAM);
        for (Verb verb : verbs) {
            if (verb != Verb.PLAY) {
                root.addSubcommand(verb.keyword(), spec(verb));
            }
        }
        return new CommandLine(root)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setSeparator("=")
                .setInterpolateVariables(false);
    }

    private static CommandSpec spec(Verb verb) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true);
        for (Flag flag : Flag.values()) {
            if (verb.accepts(flag)) {
                spec.addOption(option(flag));
            }
        }
        if (verb.takesFile()) {
            spec.addPositional(PositionalParamSpec.builder()
                    .index("0")
                    .arity("0..1")
                    .type(String.class)
                    .paramLabel("FILE")
                    .descriptionKey("file")
                    .build());
        }
        return spec;
    }

    private static OptionSpec option(Flag flag) {
        OptionSpec.Builder option = switch (flag) {
            case HELP -> OptionSpec.builder("-h", flag.option()).usageHelp(true);
            case VERSION -> OptionSpec.builder("-V", flag.option()).versionHelp(true);
            default -> OptionSpec.builder(flag.option());
        };
        if (!flag.label().isEmpty()) {
            option.type(String.class).arity("1").paramLabel(flag.label());
        } else {
            option.type(boolean.class).arity("0");
        }
        if (!flag.choices().isEmpty()) {
            option.completionCandidates(flag.choices());
        }
        return option.build();
    }

    private static final class HelpTexts extends ListResourceBundle {
        private final Language language;

        HelpTexts(Language language) {
            this.language = language;
        }

        @Override
        protected Object[][] getContents() {
            return Translations.load("help", language).entrySet().stream()
                    .map(entry -> new Object[] {entry.getKey(), entry.getValue()})
                    .toArray(Object[][]::new);
        }
    }
}

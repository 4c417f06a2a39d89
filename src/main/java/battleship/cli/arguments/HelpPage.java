package battleship.cli.arguments;

import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.terminal.Console;
import battleship.text.Invocation;
import battleship.text.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** A command's help in the player's language. It names the program the way the player started it. */
public final class HelpPage {
    private static final int COLUMNS_WITHOUT_TERMINAL = 80;

    /** Picocli refuses to lay out a narrower page. */
    private static final int FEWEST_COLUMNS = 55;

    private HelpPage() {}

    /** The page that {@code --help} or the {@code help} command asks for, as wide as the terminal. */
    public static String of(Arguments arguments) {
        Subcommand command = arguments.has(Options.HELP)
                ? arguments.command()
                : arguments.get(Options.TOPIC).orElse(Subcommand.PLAY);
        Console console = arguments.environment().console();
        return of(command, arguments.language(), console == null ? COLUMNS_WITHOUT_TERMINAL : console.columns());
    }

    public static String of(Subcommand command, Language language, int columns) {
        CommandLine page = model(command, language).setUsageHelpWidth(Math.max(columns, FEWEST_COLUMNS));
        UsageMessageSpec usage = page.getCommandSpec().usageMessage();
        usage.sortOptions(false).abbreviateSynopsis(true);
        // Only the manual page lists the exit statuses.
        usage.sectionMap().remove(UsageMessageSpec.SECTION_KEY_EXIT_CODE_LIST);
        usage.sectionMap().put(UsageMessageSpec.SECTION_KEY_SYNOPSIS, help -> asStarted(help.abbreviatedSynopsis()));
        // The examples are never wrapped, so that they can be pasted.
        String examples = String.join(System.lineSeparator(), usage.footer()) + System.lineSeparator();
        usage.sectionMap().put(UsageMessageSpec.SECTION_KEY_FOOTER, help -> asStarted(examples));
        return page.getUsageMessage(Help.Ansi.OFF);
    }

    private static String asStarted(String section) {
        return section.replace(Parser.PROGRAM, Invocation.command());
    }

    /** What to type for the help that explains a wrong command line. */
    public static String commandFor(String... args) {
        Subcommand command = Subcommand.namedIn(args);
        return command == Subcommand.PLAY || command == Subcommand.HELP
                ? Invocation.command("--help")
                : Invocation.command(command.keyword(), "--help");
    }

    /** Picocli's model of a command. The model of {@link Subcommand#PLAY} has all the others as its subcommands. */
    public static CommandLine model(Subcommand command, Language language) {
        CommandLine program = new CommandLine(spec(Subcommand.PLAY, language).name(Parser.PROGRAM));
        Subcommand.named().forEach(each -> program.addSubcommand(each.keyword(), spec(each, language)));
        program.setSeparator(" ").setResourceBundle(texts(language));
        return program.getSubcommands().getOrDefault(command.keyword(), program);
    }

    /** The options stand under the headings of the options menu. Those that belong to no group come first. */
    private static CommandSpec spec(Subcommand command, Language language) {
        CommandSpec spec = Parser.emptySpec(command.keyword());
        List<Option<?>> remaining = new ArrayList<>(command.options);
        remaining.removeIf(command::ignores);
        for (Setting.Group group : Setting.Group.values()) {
            List<Option<?>> members =
                    remaining.stream().filter(Options.in(group)::contains).toList();
            if (!members.isEmpty()) {
                ArgGroupSpec.Builder section = ArgGroupSpec.builder()
                        .validate(false)
                        .order(group.ordinal())
                        .heading("%n" + Translations.of(language).say("usage.heading", group) + "%n");
                members.forEach(
                        option -> section.addArg(Parser.optionSpec(option).build()));
                spec.addArgGroup(section.build());
                remaining.removeAll(members);
            }
        }
        for (Option<?> option : remaining) {
            spec.add(
                    option.isPositional()
                            ? Parser.positionalSpec(option)
                            : Parser.optionSpec(option).build());
        }
        return spec;
    }

    /** The texts of the help. In them, <code>{0}</code> stands for the list of the languages. */
    public static ResourceBundle texts(Language language) {
        String codes = Stream.of(Language.values()).map(Language::keyword).collect(Collectors.joining(", "));
        return new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return Translations.load("help", language).entrySet().stream()
                        .map(entry -> new Object[] {
                            entry.getKey(), entry.getValue().toString().replace("{0}", codes)
                        })
                        .toArray(Object[][]::new);
            }
        };
    }
}

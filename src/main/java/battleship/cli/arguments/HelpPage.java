package battleship.cli.arguments;

import battleship.flow.settings.Language;
import battleship.text.Invocation;
import battleship.text.Translations;
import java.util.ListResourceBundle;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.UsageMessageSpec;

/** A command's help in the player's language, which names the program as the player started it. */
public final class HelpPage {
    private HelpPage() {}

    public static String of(Subcommand subcommand, Language language) {
        CommandLine root = Parser.model().setResourceBundle(texts(language));
        CommandLine command = root.getSubcommands().getOrDefault(subcommand.keyword(), root);
        command.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
        // The exit statuses are for the manual page.
        command.getHelpSectionMap().remove(UsageMessageSpec.SECTION_KEY_EXIT_CODE_LIST);
        command.getHelpSectionMap()
                .put(UsageMessageSpec.SECTION_KEY_SYNOPSIS, help -> asStarted(help.abbreviatedSynopsis()));
        command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_FOOTER, help -> asStarted(help.footer()));
        return command.getUsageMessage(Help.Ansi.OFF);
    }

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

    /** Done after Picocli has folded the lines, so that an example with a long path can still be pasted. */
    private static String asStarted(String section) {
        return section.replace(Parser.PROGRAM, Invocation.command());
    }
}

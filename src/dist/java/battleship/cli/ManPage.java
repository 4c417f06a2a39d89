package battleship.cli;

import battleship.cli.arguments.HelpPage;
import battleship.cli.arguments.Subcommand;
import battleship.flow.settings.Language;
import java.util.ResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The manual page in roff, from Picocli's model and the texts of the help. */
public final class ManPage {
    private final ResourceBundle texts;
    private final StringBuilder roff = new StringBuilder();

    private ManPage(Language language) {
        this.texts = HelpPage.texts(language);
    }

    public static String of(Language language, String version) {
        ManPage page = new ManPage(language);
        page.write(HelpPage.model(Subcommand.PLAY, language).getCommandSpec(), version);
        return page.roff.toString();
    }

    private void write(CommandSpec program, String version) {
        roff.append(".\\\" -*- coding: UTF-8 -*-\n.TH BATTLESHIP 6 \"\" \"Battleship ")
                .append(version)
                .append("\"\n.nh\n.ad l\n");
        section("man.name");
        text(program.name() + " - " + description(program));
        section("man.synopsis");
        text(synopsis(program));
        section("man.options");
        program.options().forEach(this::option);
        section("man.commands");
        for (CommandLine subcommand : program.subcommands().values()) {
            subcommand(subcommand.getCommandSpec(), program);
        }
        section("man.examples");
        roff.append(".nf\n");
        for (String example : program.usageMessage().footer()) {
            text(example.strip());
        }
        roff.append(".fi\n");
        section("man.exitStatus");
        program.usageMessage().exitCodeList().forEach(this::item);
    }

    /** The options that it shares with the program have been described already. */
    private void subcommand(CommandSpec command, CommandSpec program) {
        item(synopsis(command), description(command));
        roff.append(".RS\n");
        command.positionalParameters()
                .forEach(argument -> item(argument.paramLabel(), String.join(" ", argument.description())));
        command.options().stream()
                .filter(option -> program.findOption(option.longestName()) == null)
                .forEach(this::option);
        roff.append(".RE\n");
    }

    private void option(OptionSpec option) {
        String value = option.arity().max() == 0 ? "" : " " + option.paramLabel();
        String names = option.negatable()
                ? option.command().negatableOptionTransformer().makeSynopsis(option.longestName(), option.command())
                : String.join(", ", option.names());
        item(names + value, String.join(" ", option.description()));
    }

    private static String synopsis(CommandSpec command) {
        return command.commandLine().getHelp().abbreviatedSynopsis().strip();
    }

    private static String description(CommandSpec command) {
        return String.join(" ", command.usageMessage().description());
    }

    private void section(String key) {
        roff.append(".SH ").append(texts.getString(key)).append('\n');
    }

    private void item(String term, String meaning) {
        roff.append(".TP\n.B\n");
        text(term);
        text(meaning);
    }

    /**
     * Escapes a line for roff, where a leading dot or apostrophe starts a command and a hyphen is typeset as a dash.
     */
    private void text(String line) {
        roff.append(line.startsWith(".") || line.startsWith("'") ? "\\&" : "")
                .append(line.replace("\\", "\\e").replace("-", "\\-"))
                .append('\n');
    }
}

package battleship.cli;

import battleship.flow.settings.Language;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of every command. */
final class CommonOptions {
    @Option(names = "--lang", paramLabel = "CODE", converter = Languages.class, completionCandidates = Languages.class)
    @Nullable
    Language language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true)
    boolean version;

    /** Every command mixes these options in under the name {@code common}. */
    static CommonOptions of(CommandSpec command) {
        return (CommonOptions)
                Objects.requireNonNull(command.mixins().get("common")).userObject();
    }

    Language language(Environment environment) {
        return language == null ? environment.language() : language;
    }

    static final class Languages extends WordConverter.OfKeywords<Language> {
        Languages() {
            super(Language.values());
        }
    }
}

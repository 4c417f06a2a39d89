package battleship.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words Picocli's refusals, which are in English only, in the player's language. */
final class UsageErrors {
    private UsageErrors() {}

    static Failure explain(ParameterException error, Environment environment, String... args) {
        if (error instanceof UnmatchedArgumentException unknown) {
            // The parser knew only the subcommands that were spelled right.
            CommandLine command =
                    unknown.getCommandLine().getParent() == null ? Commands.all(environment) : unknown.getCommandLine();
            List<String> similar = new UnmatchedArgumentException(command, unknown.getUnmatched()).getSuggestions();
            return Failure.usage(texts -> texts.say("usage.unknown", unknown.getUnmatched())
                    + (similar.isEmpty() ? "" : System.lineSeparator() + texts.say("usage.suggestion", similar)));
        }
        if (error instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return Failure.usage("usage.missingValue", option.longestName());
        }
        if (error.getCause() instanceof UnspellableValue unspellable) {
            return Failure.usage("usage.locale", unspellable.text(), environment.locale("LC_CTYPE"));
        }
        if (error.getCause() instanceof InvalidValue invalid) {
            String name = error.getArgSpec() instanceof OptionSpec option
                    ? option.longestName()
                    : error.getArgSpec().paramLabel();
            return invalid.explain(name, error.getValue());
        }
        return Failure.usage("usage.unreadable", String.join(" ", args));
    }
}

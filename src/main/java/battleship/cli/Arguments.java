package battleship.cli;

import battleship.flow.settings.Language;
import battleship.game.Keyword;
import battleship.game.Seed;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The parsed command line. An option counts the same before or after the subcommand. */
final class Arguments {
    private final Host host;
    private final Map<Flag, String> values = new EnumMap<>(Flag.class);
    private final Verb verb;
    private final @Nullable String operand;

    private Arguments(Host host, CommandLine.ParseResult root) {
        this.host = host;
        CommandLine.ParseResult last = root.hasSubcommand() ? root.subcommand() : root;
        this.verb = Keyword.find(Verb.values(), last.commandSpec().name()).orElse(Verb.PLAY);
        this.operand = last.hasMatchedPositional(0) ? last.matchedPositionalValue(0, "") : null;
        for (CommandLine.ParseResult result : List.of(root, last)) {
            for (Flag flag : Flag.values()) {
                if (result.hasMatchedOption(flag.option())) {
                    Object value = result.matchedOption(flag.option()).getValue();
                    values.put(flag, String.valueOf(value));
                }
            }
        }
    }

    static Arguments parse(Host host, String... args) throws Failure {
        try {
            return new Arguments(host, Grammar.forParsing(args).parseArgs(args));
        } catch (CommandLine.UnmatchedArgumentException e) {
            List<String> similar = Grammar.suggestions(e);
            throw Failure.usage(texts -> texts.say("usage.unknown", e.getUnmatched())
                    + (similar.isEmpty() ? "" : System.lineSeparator() + texts.say("usage.suggestion", similar)));
        } catch (CommandLine.MissingParameterException e) {
            Object missing = e.getMissing().get(0) instanceof CommandLine.Model.OptionSpec option
                    ? option.longestName()
                    : "FILE";
            throw Failure.usage("usage.missingValue", missing);
        } catch (CommandLine.ParameterException e) {
            throw Failure.usage("usage.unreadable", String.join(" ", args));
        }
    }

    /** The language for an error message, which is needed even when the arguments cannot be parsed. */
    static Language guessLanguage(Host host, String... args) {
        Matcher option = Pattern.compile("--lang[ =](\\w+)").matcher(String.join(" ", args));
        return option.find()
                ? Keyword.find(Language.values(), option.group(1)).orElse(host.language())
                : host.language();
    }

    Verb verb() {
        return verb;
    }

    Optional<String> operand() {
        return Optional.ofNullable(operand);
    }

    boolean has(Flag flag) {
        return values.containsKey(flag);
    }

    /** Empty when the option is absent. */
    String text(Flag flag) {
        return values.getOrDefault(flag, "");
    }

    /** The value that stands where the option's word does among its choices. */
    <T> T choice(Flag flag, T[] meanings, T otherwise) throws Failure {
        if (!has(flag)) {
            return otherwise;
        }
        int index = flag.choices().indexOf(text(flag).toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw Failure.usage("usage.choice", flag.option(), text(flag), flag.choices());
        }
        return meanings[index];
    }

    long number(Flag flag, long lowest, long highest, long otherwise) throws Failure {
        try {
            long number = has(flag) ? Long.parseLong(text(flag).strip()) : otherwise;
            if (number >= lowest && number <= highest) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw Failure.usage("usage.number", flag.option(), text(flag), lowest, highest);
        }
        throw Failure.usage("usage.number", flag.option(), text(flag), lowest, highest);
    }

    Language language() throws Failure {
        return choice(Flag.LANG, Language.values(), host.language());
    }

    Seed seed() throws Failure {
        return new Seed(number(Flag.SEED, Long.MIN_VALUE, Long.MAX_VALUE, new SplittableRandom().nextLong() >>> 1));
    }

    static Path path(String name) throws Failure {
        try {
            if (!name.isEmpty()) {
                return Path.of(name);
            }
        } catch (InvalidPathException e) {
            throw Failure.usage("usage.file", name);
        }
        throw Failure.usage("usage.file", name);
    }
}

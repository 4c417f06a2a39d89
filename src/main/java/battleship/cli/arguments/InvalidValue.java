package battleship.cli.arguments;

import battleship.cli.Failure;
import java.util.List;
import java.util.stream.Stream;

/** An option's value is wrong. In the message, {0} is the option, {1} is the value, and the given facts follow. */
@SuppressWarnings("serial") // Never serialised.
final class InvalidValue extends RuntimeException {
    /** Thrown for a text with characters that the locale's encoding lacks. The message is that text. */
    static final class Unspellable extends RuntimeException {
        Unspellable(String text) {
            super(text);
        }
    }

    private final String key;
    private final List<Object> facts;

    InvalidValue(String key, Object... facts) {
        this.key = key;
        this.facts = List.of(facts);
    }

    Failure explain(String option, String value) {
        return Failure.usage(
                key, Stream.concat(Stream.of(option, value), facts.stream()).toArray());
    }
}

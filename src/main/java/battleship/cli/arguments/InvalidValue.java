package battleship.cli.arguments;

import battleship.cli.system.Failure;
import java.util.List;
import java.util.stream.Stream;

/** The refusal of an option's value. Its message's facts are the option, the value, and then those given here. */
@SuppressWarnings("serial") // Never serialised.
final class InvalidValue extends RuntimeException {
    /** The refusal of a text, which is its message, that the locale's encoding cannot hold. */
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

package battleship.cli;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.TypeConversionException;

/** A converter's refusal. Its message's facts are the option, the value, and then those given here. */
final class InvalidValue extends TypeConversionException {
    private static final long serialVersionUID = 1L;

    private final transient List<Object> facts;

    InvalidValue(String key, Object... facts) {
        super(key);
        this.facts = List.of(facts);
    }

    Failure explain(String option, String value) {
        return Failure.usage(
                Objects.requireNonNull(getMessage()),
                Stream.concat(Stream.of(option, value), facts.stream()).toArray());
    }
}

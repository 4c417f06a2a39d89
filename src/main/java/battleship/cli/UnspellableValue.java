package battleship.cli;

import picocli.CommandLine.TypeConversionException;

/** A converter's refusal of text that the locale's encoding cannot hold. */
final class UnspellableValue extends TypeConversionException {
    private static final long serialVersionUID = 1L;

    UnspellableValue(String value) {
        super(value);
    }
}

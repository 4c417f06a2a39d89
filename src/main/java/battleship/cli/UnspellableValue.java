package battleship.cli;

import picocli.CommandLine.TypeConversionException;

/** A converter's refusal of text that the locale's encoding cannot hold. */
final class UnspellableValue extends TypeConversionException {
    private static final long serialVersionUID = 1L;

    private final String text;

    UnspellableValue(String text) {
        super(text);
        this.text = text;
    }

    String text() {
        return text;
    }
}

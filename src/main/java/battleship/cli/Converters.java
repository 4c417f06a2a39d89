package battleship.cli;

import battleship.flow.intent.Intent;
import battleship.game.Keyword;
import battleship.game.Pair;
import battleship.game.Seed;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.text.parse.AnswerParser;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;

/** Reads the values of options that take more than a choice of words. */
final class Converters {
    private Converters() {}

    /** For a converter of a whole number within limits. */
    static long number(String text, long lowest, long highest) {
        long number;
        try {
            number = Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw new InvalidValue("usage.number", lowest, highest);
        }
        if (number < lowest || number > highest) {
            throw new InvalidValue("usage.number", lowest, highest);
        }
        return number;
    }

    private static String spellable(String text) {
        if (RawArguments.isGarbled(text)) {
            throw new UnspellableValue(text);
        }
        return text;
    }

    static final class ToSeed implements ITypeConverter<Seed> {
        @Override
        public Seed convert(String text) {
            return new Seed(number(text, Long.MIN_VALUE, Long.MAX_VALUE));
        }
    }

    static final class ToPath implements ITypeConverter<Path> {
        @Override
        public Path convert(String name) {
            if (name.isEmpty()) {
                throw new InvalidValue("usage.file");
            }
            try {
                Path path = Path.of(spellable(name));
                // The JVM resolves a relative path itself, against its own reading of the working folder.
                if (!path.isAbsolute() && !GameArgument.isNumber(path)) {
                    spellable(System.getProperty("user.dir", ""));
                }
                return path;
            } catch (InvalidPathException e) {
                throw e.getReason().contains("unmappable")
                        ? new UnspellableValue(name)
                        : new InvalidValue("usage.file");
            }
        }
    }

    static final class ToSize implements ITypeConverter<Size> {
        @Override
        public Size convert(String text) {
            Optional<Size> size = AnswerParser.size(text) instanceof Intent.Dimensions sides
                    ? Size.ifValid(sides.width(), sides.height())
                    : Optional.empty();
            return size.orElseThrow(() -> new InvalidValue("usage.size"));
        }
    }

    static final class ToNames implements ITypeConverter<Pair<String>> {
        @Override
        public Pair<String> convert(String text) {
            String[] names = spellable(text).split(",", -1);
            if (names.length > 2) {
                throw new InvalidValue("usage.names");
            }
            return new Pair<>(names[0], names.length == 2 ? names[1] : "");
        }
    }

    /** A set's name, which is also a completion, or counts such as {@code carrier=2,submarine=1}. */
    static final class ToShipSet extends WordConverter<ShipSet> {
        ToShipSet() {
            add("classic", ShipSet.CLASSIC);
            add("polish", ShipSet.POLISH);
        }

        @Override
        public ShipSet convert(String text) {
            return isChoice(text) ? super.convert(text) : counted(text);
        }

        private static ShipSet counted(String text) {
            return ShipSet.parse(text.split(",", -1))
                    .orElseThrow(() -> new InvalidValue(
                            "usage.ships",
                            Stream.of(ShipType.values()).map(Keyword::keyword).toList()));
        }
    }
}

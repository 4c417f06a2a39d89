package battleship.flow.settings;

import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.ShipSet;
import battleship.game.Size;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a setting's value stands in the settings file. Reading gives nothing for a text that spells no value. */
record Spelling<T>(Function<T, String> write, Function<String, Optional<T>> read) {
    static final Spelling<Size> SIZE = new Spelling<>(Size::toString, Spelling::size);
    static final Spelling<ShipSet> SHIPS =
            new Spelling<>(ShipSet::toString, text -> ShipSet.parse(text.split("\\s+", -1)));
    static final Spelling<Pair<String>> NAMES =
            new Spelling<>(names -> escape(names.one()) + ", " + escape(names.two()), Spelling::names);

    static <E extends Enum<E>> Spelling<E> of(List<E> choices) {
        return new Spelling<>(
                choice -> choice.name().toLowerCase(Locale.ROOT),
                text -> choices.stream()
                        .filter(choice -> choice.name().equalsIgnoreCase(text))
                        .findFirst());
    }

    private static Optional<Size> size(String text) {
        Matcher sides = Pattern.compile("(?i)([0-9]{1,2})x([0-9]{1,2})").matcher(text);
        return sides.matches()
                ? Size.ifValid(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)))
                : Optional.empty();
    }

    private static String escape(String name) {
        return name.replace("\\", "\\\\").replace(",", "\\,");
    }

    private static Optional<Pair<String>> names(String text) {
        Matcher names = Pattern.compile("((?:[^\\\\,]|\\\\.)*+),?(.*)").matcher(text);
        return names.matches()
                ? Optional.of(Pair.of(
                        side -> Player.printable(names.group(side.number()).replaceAll("\\\\(.)", "$1"))))
                : Optional.empty();
    }
}

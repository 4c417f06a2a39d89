package battleship.flow.settings;

import battleship.game.Keyword;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.ShipSet;
import battleship.game.ShipType;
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
    static final Spelling<ShipSet> SHIPS = new Spelling<>(ShipSet::toString, Spelling::ships);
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

    private static Optional<ShipSet> ships(String text) {
        ShipSet ships = ShipSet.EMPTY;
        for (String entry : text.split("\\s+", -1)) {
            Matcher count = Pattern.compile("(.+)=([0-9]{1,3})").matcher(entry);
            Optional<ShipType> type =
                    count.matches() ? Keyword.find(ShipType.values(), count.group(1)) : Optional.empty();
            if (type.isEmpty() || Integer.parseInt(count.group(2)) > ShipSet.MAX_COUNT) {
                return Optional.empty();
            }
            ships = ships.with(type.get(), Integer.parseInt(count.group(2)));
        }
        return Optional.of(ships);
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

package battleship.flow.settings;

import battleship.game.Keyword;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.ShipSet;
import battleship.game.Size;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Converts a setting's value to and from its text in the settings file. An invalid text reads as empty. */
record SettingCodec<T>(List<T> choices, Function<T, String> write, Function<String, Optional<T>> read) {
    static final SettingCodec<Size> SIZE = new SettingCodec<>(List.of(), Size::toString, Size::parse);
    static final SettingCodec<ShipSet> SHIPS =
            new SettingCodec<>(List.of(), ShipSet::toString, text -> ShipSet.parse(text.split("\\s+", -1)));
    static final SettingCodec<Pair<String>> NAMES = new SettingCodec<>(
            List.of(), names -> escape(names.one()) + ", " + escape(names.two()), SettingCodec::names);

    static <K extends Keyword> SettingCodec<K> of(List<K> choices) {
        return new SettingCodec<>(choices, Keyword::keyword, text -> Keyword.find(choices, text));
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

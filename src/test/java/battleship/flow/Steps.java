package battleship.flow;

import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.setup.SetChoice;
import battleship.text.Translations;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The stretches of dialogue that tests go through, by name, for any front end that can be typed at. */
public interface Steps<T extends Steps<T>> {
    T type(String... lines);

    /** The language in which the entries of a menu are named. */
    default Translations texts() {
        return Translations.of(Language.EN);
    }

    /** Types the name of each entry in turn, so that no test depends on the order of a menu. */
    default T choose(Object... entries) {
        return type(Stream.of(entries).map(texts()::name).toArray(String[]::new));
    }

    default T pressEnter() {
        return type("");
    }

    /** The French yes works in every language. */
    default T agree() {
        return type("oui");
    }

    /** The initial is the same in all three languages. */
    default T decline() {
        return type("n");
    }

    /** Any value but the names, from within the options menu. */
    default <V> T setOption(Setting<V> setting, V value) {
        return choose(setting, value);
    }

    default T openOption(Setting<?> setting) {
        return choose(setting);
    }

    default T openOptions() {
        return type("options");
    }

    default T giveNames(String... names) {
        return openOption(Setting.NAMES).type(names);
    }

    default T chooseSize(String size) {
        return type(size);
    }

    default T chooseSet(SetChoice set) {
        return type(String.valueOf(set.ordinal() + 1));
    }

    /** A custom set, from the carriers down. */
    default T countShips(int... counts) {
        return chooseSet(SetChoice.CUSTOM)
                .type(IntStream.of(counts).mapToObj(String::valueOf).toArray(String[]::new));
    }

    /** Gives the game up for another on the same ocean, with the same ships. */
    default T startOver() {
        return type("new").startWithDefaults();
    }

    /** Between two humans, by way of the look-away screen. The French specification makes this entry the first. */
    default T showOwnFleet() {
        return type("menu", "1").pressEnter();
    }

    default T backToBattle() {
        return pressEnter();
    }

    default T startWithDefaults() {
        return agree().pressEnter().pressEnter();
    }

    /** Types each place and confirms it. */
    default T place(String... places) {
        return type(Stream.of(places).flatMap(place -> Stream.of(place, "")).toArray(String[]::new));
    }

    default T keepFleet() {
        return pressEnter();
    }

    default T keepRandomFleet() {
        return type("auto").keepFleet();
    }

    default T takeTheKeyboard() {
        return pressEnter();
    }

    default T keepTwoRandomFleets() {
        return keepRandomFleet().takeTheKeyboard().keepRandomFleet();
    }

    /** Each fleet as its places in order, such as {@code "a1 right, c3 down"}. */
    default T keepFleets(String first, String second) {
        return place(first.split(", "))
                .keepFleet()
                .takeTheKeyboard()
                .place(second.split(", "))
                .keepFleet();
    }

    /** Each volley for whoever has the turn. */
    default T fire(String... volleys) {
        return type(volleys);
    }

    default T chooseInMenu(MenuEntry entry) {
        return type("menu").choose(entry);
    }

    default T resign() {
        return type("resign").agree();
    }
}

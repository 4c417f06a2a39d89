package battleship.flow;

import battleship.flow.phase.battle.MenuEntry;
import battleship.flow.phase.setup.SetChoice;
import battleship.flow.settings.Setting;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The stretches of dialogue that tests go through, by name, for any front end that can be typed at. */
public interface Steps<T extends Steps<T>> {
    T type(String... lines);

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
        return openOption(setting).type(String.valueOf(setting.choices().indexOf(value) + 1));
    }

    default T openOption(Setting<?> setting) {
        int place = Setting.menu().indexOf(setting) + 1;
        // Entry 10 is no setting.
        return type(String.valueOf(place < 10 ? place : place + 1));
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

    /** Between two humans, by way of the look-away screen. */
    default T showOwnFleet() {
        return chooseInMenu(MenuEntry.MY_SHIPS).pressEnter();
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
        return type("menu", String.valueOf(entry.ordinal() + 1));
    }

    default T resign() {
        return type("resign").agree();
    }
}

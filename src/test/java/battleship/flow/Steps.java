package battleship.flow;

import battleship.flow.phase.battle.MenuEntry;
import java.util.stream.Stream;

/** The stretches of dialogue that tests go through, by name, for any front end that can be typed at. */
public interface Steps<T extends Steps<T>> {
    T type(String... lines);

    default T pressEnter() { return type(""); }

    /** The French yes works in every language. */
    default T agree() { return type("oui"); }

    default T startWithDefaults() { return agree().pressEnter().pressEnter(); }

    /** Types each place and confirms it. */
    default T place(String... places) {
        return type(Stream.of(places).flatMap(place -> Stream.of(place, "")).toArray(String[]::new));
    }

    default T keepFleet() { return pressEnter(); }

    default T keepRandomFleet() { return type("auto").keepFleet(); }

    default T takeTheKeyboard() { return pressEnter(); }

    default T keepTwoRandomFleets() { return keepRandomFleet().takeTheKeyboard().keepRandomFleet(); }

    /** Each fleet as its places in order, such as {@code "a1 right, c3 down"}. */
    default T keepFleets(String first, String second) {
        return place(first.split(", ")).keepFleet().takeTheKeyboard().place(second.split(", ")).keepFleet();
    }

    /** Each volley for whoever has the turn. */
    default T fire(String... volleys) { return type(volleys); }

    default T chooseInMenu(MenuEntry entry) { return type("menu", String.valueOf(entry.ordinal() + 1)); }

    default T resign() { return type("resign").agree(); }
}

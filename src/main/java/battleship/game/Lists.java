package battleship.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Grows the lists that immutable objects hold. */
final class Lists {
    private Lists() {}

    /** Returns an unmodifiable copy of the list with the item added at its end. */
    static <T> List<T> plus(List<T> list, T item) {
        List<T> longer = new ArrayList<>(list);
        longer.add(item);
        return Collections.unmodifiableList(longer);
    }
}

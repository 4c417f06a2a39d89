package battleship.game;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Grows the lists that immutable objects hold. */
final class Lists {
    private Lists() {}

    @SuppressWarnings("unchecked") // The array holds only items of type T, and never leaves the list.
    static <T> List<T> plus(List<T> list, T item) {
        Object[] longer = list.toArray(new Object[list.size() + 1]);
        longer[list.size()] = item;
        return Collections.unmodifiableList(Arrays.asList((T[]) longer));
    }
}

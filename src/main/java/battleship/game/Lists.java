package battleship.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Grows the lists that immutable objects hold. */
final class Lists {
    private Lists() {}

    static <T> List<T> plus(List<T> list, T item) {
        List<T> longer = new ArrayList<>(list.size() + 1);
        longer.addAll(list);
        longer.add(item);
        return Collections.unmodifiableList(longer);
    }
}

package battleship.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable list that grows in constant time, so that a late move costs no more than an early one. */
final class Trail<T> {
    private final @Nullable Trail<T> before;
    private final @Nullable T last;
    private final int size;

    private Trail(@Nullable Trail<T> before, @Nullable T last, int size) {
        this.before = before;
        this.last = last;
        this.size = size;
    }

    static <T> Trail<T> empty() {
        return new Trail<>(null, null, 0);
    }

    Trail<T> then(T item) {
        return new Trail<>(this, item, size + 1);
    }

    int size() {
        return size;
    }

    List<T> toList() {
        return latest(size);
    }

    /** The last items, oldest first. */
    List<T> latest(int count) {
        List<T> items = new ArrayList<>(Math.min(count, size));
        for (Trail<T> at = this; at != null && at.last != null && items.size() < count; at = at.before) {
            items.add(at.last);
        }
        Collections.reverse(items);
        return Collections.unmodifiableList(items);
    }
}

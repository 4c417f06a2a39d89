package battleship.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How many ships there are of each type. */
public final class ShipSet {
    /** No ocean has more cells, so no greater count could fit. */
    public static final int MAX_COUNT = Size.MAX_SIDE * Size.MAX_SIDE;

    public static final ShipSet EMPTY = new ShipSet(0, 0, 0, 0, 0, 0);
    public static final ShipSet CLASSIC = new ShipSet(1, 1, 1, 1, 1, 0);
    public static final ShipSet POLISH = new ShipSet(0, 1, 2, 0, 3, 4);

    private final int[] counts;

    private ShipSet(int... counts) {
        this.counts = counts;
    }

    public static ShipSet of(ShipType... ships) {
        ShipSet set = EMPTY;
        for (ShipType type : ships) {
            set = set.with(type, set.count(type) + 1);
        }
        return set;
    }

    /** Reads entries such as {@code carrier=2}; empty if one is malformed or names a type again. */
    public static Optional<ShipSet> parse(String... entries) {
        ShipSet ships = EMPTY;
        Set<ShipType> seen = new HashSet<>();
        for (String entry : entries) {
            String[] parts = entry.split("=", -1);
            ShipType type = Keyword.find(ShipType.values(), parts[0].strip()).orElse(null);
            int count = parts.length == 2 && parts[1].strip().matches("[0-9]{1,9}")
                    ? Integer.parseInt(parts[1].strip())
                    : -1;
            if (type == null || !seen.add(type) || count < 0 || count > MAX_COUNT) {
                return Optional.empty();
            }
            ships = ships.with(type, count);
        }
        return Optional.of(ships);
    }

    public ShipSet with(ShipType type, int count) {
        if (count < 0 || count > MAX_COUNT) {
            throw new IllegalArgumentException("No set has " + count + " of " + type);
        }
        int[] changed = counts.clone();
        changed[type.ordinal()] = count;
        return new ShipSet(changed);
    }

    public ShipSet without(ShipType type) {
        return with(type, count(type) - 1);
    }

    public int count(ShipType type) {
        return counts[type.ordinal()];
    }

    /** How many ships there are of each length, which is the index. */
    public int[] countsByLength() {
        int[] byLength = new int[ShipType.CARRIER.length() + 1];
        for (ShipType type : ShipType.values()) {
            byLength[type.length()] += count(type);
        }
        return byLength;
    }

    public int total() {
        int total = 0;
        for (int count : counts) {
            total += count;
        }
        return total;
    }

    public boolean isEmpty() {
        return total() == 0;
    }

    /** The number of cells that the ships cover together. */
    public int cells() {
        int cells = 0;
        for (ShipType type : ShipType.values()) {
            cells += count(type) * type.length();
        }
        return cells;
    }

    /** The types that have a ship, longest first. */
    public List<ShipType> types() {
        List<ShipType> types = new ArrayList<>();
        for (ShipType type : ShipType.values()) {
            if (count(type) > 0) {
                types.add(type);
            }
        }
        return types;
    }

    /** One entry for each ship, in placing order. */
    public List<ShipType> ships() {
        List<ShipType> ships = new ArrayList<>();
        for (ShipType type : ShipType.values()) {
            ships.addAll(Collections.nCopies(count(type), type));
        }
        return ships;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ShipSet set && Arrays.equals(counts, set.counts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(counts);
    }

    /** The set as records write it, such as {@code cruiser=1 torpedo-boat=2}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        for (ShipType type : types()) {
            text.add(type.keyword() + "=" + count(type));
        }
        return text.toString();
    }
}

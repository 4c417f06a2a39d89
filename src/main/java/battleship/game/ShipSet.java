package battleship.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How many ships there are of each type.
 *
 * @param ships one entry for each ship, in placing order
 */
public record ShipSet(List<ShipType> ships) {
    /** No ocean has more cells, so no greater count could fit. */
    public static final int MAX_COUNT = Size.MAX_SIDE * Size.MAX_SIDE;

    public static final ShipSet EMPTY = of();
    public static final ShipSet CLASSIC =
            of(ShipType.CARRIER, ShipType.CRUISER, ShipType.DESTROYER, ShipType.SUBMARINE, ShipType.TORPEDO_BOAT);
    public static final ShipSet POLISH = of(ShipType.CRUISER)
            .with(ShipType.DESTROYER, 2)
            .with(ShipType.TORPEDO_BOAT, 3)
            .with(ShipType.PATROL_BOAT, 4);

    public ShipSet {
        List<ShipType> sorted = new ArrayList<>(ships);
        Collections.sort(sorted);
        ships = List.copyOf(sorted);
    }

    public static ShipSet of(ShipType... ships) {
        return new ShipSet(List.of(ships));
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
        List<ShipType> changed = new ArrayList<>(ships);
        changed.removeAll(List.of(type));
        changed.addAll(Collections.nCopies(count, type));
        return new ShipSet(changed);
    }

    public ShipSet without(ShipType type) {
        return with(type, count(type) - 1);
    }

    public int count(ShipType type) {
        return Collections.frequency(ships, type);
    }

    /** How many ships there are of each length, which is the index. */
    public int[] countsByLength() {
        int[] byLength = new int[ShipType.CARRIER.length() + 1];
        for (ShipType type : ships) {
            byLength[type.length()]++;
        }
        return byLength;
    }

    public int total() {
        return ships.size();
    }

    public boolean isEmpty() {
        return ships.isEmpty();
    }

    /** The number of cells that the ships cover together. */
    public int cells() {
        return ships.stream().mapToInt(ShipType::length).sum();
    }

    /** The types that have a ship, longest first. */
    public List<ShipType> types() {
        return List.copyOf(new LinkedHashSet<>(ships));
    }

    /** The welcome screen compares sets, and linking a record's own {@code equals} would slow every start. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ShipSet set && ships.equals(set.ships);
    }

    @Override
    public int hashCode() {
        return ships.hashCode();
    }

    /** The set as records write it, such as {@code cruiser=1 torpedo-boat=2}. */
    @Override
    public String toString() {
        return types().stream().map(type -> type.keyword() + "=" + count(type)).collect(Collectors.joining(" "));
    }
}

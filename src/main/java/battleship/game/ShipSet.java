package battleship.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How many ships there are of each type.
 *
 * @param ships one entry for each ship, in placing order
 */
public record ShipSet(List<ShipType> ships) {
    /** The largest ocean has this many cells, so more ships of one type could never fit. */
    public static final int MAX_COUNT = Size.MAX_SIDE * Size.MAX_SIDE;

    public static final ShipSet CLASSIC =
            of(ShipType.CARRIER, ShipType.CRUISER, ShipType.DESTROYER, ShipType.SUBMARINE, ShipType.TORPEDO_BOAT);
    public static final ShipSet POLISH = of(ShipType.CRUISER)
            .with(ShipType.DESTROYER, 2)
            .with(ShipType.TORPEDO_BOAT, 3)
            .with(ShipType.PATROL_BOAT, 4);

    private static final Pattern COUNT = Pattern.compile("[0-9]{1,9}");

    public ShipSet {
        List<ShipType> sorted = new ArrayList<>(ships);
        Collections.sort(sorted);
        ships = List.copyOf(sorted);
    }

    public static ShipSet of(ShipType... ships) {
        return new ShipSet(List.of(ships));
    }

    /** Parses entries such as {@code carrier=2}. The result is empty if an entry is malformed or repeats a type. */
    public static Optional<ShipSet> parse(String... entries) {
        List<ShipType> ships = new ArrayList<>();
        Set<ShipType> seen = new HashSet<>();
        for (String entry : entries) {
            String[] parts = entry.split("=", -1);
            ShipType type = Keyword.find(ShipType.values(), parts[0].strip()).orElse(null);
            int count = parts.length == 2 && COUNT.matcher(parts[1].strip()).matches()
                    ? Integer.parseInt(parts[1].strip())
                    : -1;
            if (type == null || !seen.add(type) || count < 0 || count > MAX_COUNT) {
                return Optional.empty();
            }
            ships.addAll(Collections.nCopies(count, type));
        }
        return Optional.of(new ShipSet(ships));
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

    /** This set with one ship of that type fewer. */
    public ShipSet without(ShipType type) {
        List<ShipType> fewer = new ArrayList<>(ships);
        if (!fewer.remove(type)) {
            throw new IllegalArgumentException("The set has no " + type);
        }
        return new ShipSet(fewer);
    }

    public int count(ShipType type) {
        return Collections.frequency(ships, type);
    }

    /** The number of ships of each length, indexed by that length. */
    public int[] countsByLength() {
        int[] byLength = new int[ShipType.MAX_LENGTH + 1];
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

    /** The types that occur in this set, longest first. */
    public List<ShipType> types() {
        return List.copyOf(new LinkedHashSet<>(ships));
    }

    /** This is written by hand, because the first call of a record's generated method slows the program's start. */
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

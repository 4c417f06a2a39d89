package battleship.layout.fit;

/** A transposition table: the hashes of partial packings that lead to no layout. A new entry may evict an old one. */
final class DeadEnds {
    private static final int SLOT_BITS = 17;

    private final long[] slots = new long[1 << SLOT_BITS];

    void add(long hash) {
        slots[slotOf(hash)] = hash;
    }

    boolean contains(long hash) {
        return slots[slotOf(hash)] == hash;
    }

    private static int slotOf(long hash) {
        return (int) (hash >>> (Long.SIZE - SLOT_BITS));
    }
}

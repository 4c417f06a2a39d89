package battleship.layout;

/** Fingerprints of positions that lead to no layout. A newcomer may evict an older one, which keeps memory fixed. */
final class DeadEnds {
    private static final int SLOT_BITS = 17;

    private final long[] slots = new long[1 << SLOT_BITS];

    void add(long fingerprint) {
        slots[slotOf(fingerprint)] = fingerprint;
    }

    boolean contains(long fingerprint) {
        return slots[slotOf(fingerprint)] == fingerprint;
    }

    private static int slotOf(long fingerprint) {
        return (int) (fingerprint >>> (Long.SIZE - SLOT_BITS));
    }
}

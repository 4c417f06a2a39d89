package battleship.screen.art;

/** Random-looking numbers that are always the same for a position, so that a frame depends only on its time. */
final class Noise {
    private Noise() {}

    /** Returns a number from 0 up to, but not including, 1. */
    static double at(int x, int y) {
        int hash = x * 0x27D4EB2F + y * 0x165667B1 + 0x3C6EF372;
        hash = (hash ^ hash >>> 15) * 0x2C1B3C6D;
        hash = (hash ^ hash >>> 12) * 0x297A2D39;
        return (hash >>> 8) / (double) (1 << 24);
    }
}

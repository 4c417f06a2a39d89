package battleship.game;

/** The kinds of ship, in the order in which they are placed. */
public enum ShipType implements Keyword {
    CARRIER(5),
    CRUISER(4),
    DESTROYER(3),
    SUBMARINE(3),
    TORPEDO_BOAT(2),
    PATROL_BOAT(1);

    public static final int MAX_LENGTH = CARRIER.length;

    private final int length;

    ShipType(int length) {
        this.length = length;
    }

    public int length() {
        return length;
    }
}

package battleship.game;

/** One of the two seats. */
public enum Side {
    ONE,
    TWO;

    public Side other() {
        return this == ONE ? TWO : ONE;
    }

    public int number() {
        return this == ONE ? 1 : 2;
    }
}

package battleship.game;

/** Player 1 or player 2. */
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

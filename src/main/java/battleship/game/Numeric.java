package battleship.game;

/** An option whose value is a number or "off". A menu lists each value under its number, and "off" under 0. */
public interface Numeric extends Keyword {
    /** Zero stands for off. */
    int number();

    @Override
    default String keyword() {
        return number() == 0 ? "off" : String.valueOf(number());
    }
}

package battleship.game;

/** A value that is a number, or off. A menu lists it under that number, and lists off under 0. */
public interface Numeric extends Keyword {
    /** Zero stands for off. */
    int number();

    @Override
    default String keyword() {
        return number() == 0 ? "off" : String.valueOf(number());
    }
}

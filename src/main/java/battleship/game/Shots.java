package battleship.game;

import java.util.List;

/** The number of shots in a salvo. When this rule is off, the shooter has one shot for each of their ships afloat. */
public enum Shots implements Rule.Value, Numeric {
    OFF,
    TWO,
    THREE,
    FOUR,
    FIVE,
    SIX,
    SEVEN,
    EIGHT,
    NINE;

    public int ofSalvo(int shootersShipsAfloat) {
        return this == OFF ? shootersShipsAfloat : number();
    }

    /** The constants after {@code OFF} count up from two. */
    @Override
    public int number() {
        return this == OFF ? 0 : ordinal() + 1;
    }

    @Override
    public List<Rule.Value> implies() {
        return this == OFF ? List.of() : List.of(Turns.SALVO);
    }
}

package battleship.game;

import java.util.List;

/** A salvo of a fixed size, whatever is afloat. */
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

    @Override
    public int number() {
        return this == OFF ? 0 : ordinal() + 1;
    }

    @Override
    public List<Rule.Value> implies() {
        return this == OFF ? List.of() : List.of(Turns.SALVO);
    }
}

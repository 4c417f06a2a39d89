package battleship.game;

import java.util.List;

/** A salvo of a fixed size, whatever is afloat. */
public enum Shots implements Rule.Value {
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
        return this == OFF ? shootersShipsAfloat : ordinal() + 1;
    }

    @Override
    public String keyword() {
        return this == OFF ? "off" : String.valueOf(ofSalvo(0));
    }

    @Override
    public List<Rule.Value> implies() {
        return this == OFF ? List.of() : List.of(Turns.SALVO);
    }
}

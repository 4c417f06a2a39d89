package battleship.game;

import java.util.function.Function;

/** One value for each {@link Side}. */
public record Pair<T>(T one, T two) {
    public static <T> Pair<T> of(Function<Side, T> value) {
        return new Pair<>(value.apply(Side.ONE), value.apply(Side.TWO));
    }

    public T get(Side side) {
        return side == Side.ONE ? one : two;
    }

    public Pair<T> with(Side side, T value) {
        return side == Side.ONE ? new Pair<>(value, two) : new Pair<>(one, value);
    }
}

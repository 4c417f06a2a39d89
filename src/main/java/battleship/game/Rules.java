package battleship.game;

/** What both players agree on before placing a ship. Whether the ships fit is the {@code layout} package's question. */
public record Rules(Size size, ShipSet ships, Spacing spacing, Turns turns) {
    public Rules with(Size other) {
        return new Rules(other, ships, spacing, turns);
    }

    public Rules with(ShipSet other) {
        return new Rules(size, other, spacing, turns);
    }

    public Rules with(Spacing other) {
        return new Rules(size, ships, other, turns);
    }

    public Rules with(Turns other) {
        return new Rules(size, ships, spacing, other);
    }
}

package battleship.screen.art;

import battleship.game.Side;
import battleship.theme.Palette;

/** The colours of a hull in each of its states. */
public final class Tints {
    public static final Stamp.Tint AFLOAT = of(Palette.DECK, Palette.HULL, Palette.GUN, Palette.BRIDGE);
    public static final Stamp.Tint WRECK = of(Palette.WRECK, Palette.WRECK_SHADE, Palette.WRECK_SHADE, Palette.EMBER);

    public static final Stamp.Tint ABSENT = of(Palette.SLATE, Palette.SLATE, Palette.SLATE, Palette.SLATE);

    /** A refused place is striped, so that it can be recognised without telling colours apart. */
    public static final Stamp.Tint REFUSED = (part, x, y) -> (x / 2 + y) % 2 == 0 ? Palette.ORANGE : Palette.RED;

    private Tints() {}

    private static Stamp.Tint of(int body, int shade, int dark, int light) {
        return (part, x, y) -> switch (part) {
            case SHADE -> shade;
            case DARK -> dark;
            case LIGHT -> light;
            default -> body;
        };
    }

    /** The selected ship, in its owner's colour. */
    public static Stamp.Tint chosen(Side owner) {
        return of(Palette.of(owner), Palette.of(owner), Palette.of(owner), Palette.WHITE);
    }
}

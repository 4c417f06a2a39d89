package battleship.screen.art;

import battleship.game.ShipType;
import battleship.screen.art.Stamp.Part;
import java.util.List;
import java.util.Optional;

/**
 * The shape of a type of ship, which scales to any area. A horizontal ship is seen from the side, and a vertical one
 * from above. Positions along the ship run from 0 at the stern to 1 at the bow.
 *
 * @param beam the ship's width from above, as a share of the area's, which leaves water between ships that touch
 * @param deck the height of the deck from the side, as a share of the area's
 * @param sheer how pointed the bow and the stern are, from 0 for square to 1
 */
public record Hull(ShipType type, double beam, double deck, double sheer, List<Hull.Fitting> fittings) {
    /**
     * A turret, a bridge or a funnel. {@code from} and {@code to} are positions along the ship, and {@code top} is a
     * share of the area's height.
     */
    record Fitting(Part part, double from, double to, double top) {}

    private static Fitting dark(double from, double to, double top) {
        return new Fitting(Part.DARK, from, to, top);
    }

    private static Fitting light(double from, double to, double top) {
        return new Fitting(Part.LIGHT, from, to, top);
    }

    private static Hull of(ShipType type) {
        return switch (type) {
            case CARRIER ->
                new Hull(
                        type,
                        0.8,
                        0.57,
                        0.3,
                        List.of(
                                light(0.55, 0.65, 0.88),
                                light(0.5, 0.7, 0.75),
                                dark(0.15, 0.25, 0.63),
                                dark(0.3, 0.4, 0.63),
                                dark(0.8, 0.9, 0.63)));
            case CRUISER ->
                new Hull(
                        type,
                        0.75,
                        0.5,
                        0.8,
                        List.of(
                                light(0.5, 0.57, 0.88),
                                light(0.37, 0.44, 0.82),
                                light(0.31, 0.63, 0.7),
                                dark(0.12, 0.25, 0.63),
                                dark(0.69, 0.82, 0.63)));
            case DESTROYER ->
                new Hull(
                        type,
                        0.65,
                        0.5,
                        0.8,
                        List.of(light(0.41, 0.5, 0.88), light(0.25, 0.59, 0.7), dark(0.66, 0.84, 0.63)));
            case SUBMARINE ->
                new Hull(
                        type,
                        0.55,
                        0.5,
                        1,
                        List.of(light(0.5, 0.67, 0.88), dark(0.2, 0.85, 0.63), dark(0.1, 0.93, 0.57)));
            case TORPEDO_BOAT -> new Hull(type, 0.62, 0.5, 0.8, List.of(light(0.37, 0.63, 0.72)));
            case PATROL_BOAT -> new Hull(type, 0.62, 0.5, 0.7, List.of(light(0.25, 0.55, 0.7)));
        };
    }

    /** The bow points right, or up. */
    public static void draw(Canvas canvas, Area area, ShipType type, boolean vertical, Stamp.Tint tint) {
        double width = Stamp.UNITS * area.width();
        double height = 2 * Stamp.UNITS * area.height();
        Hull hull = of(type);
        // A character has only two colours, so in a single row the hull rests on the bottom edge with no water below.
        double keel = area.height() > 1 ? 0.14 : 0;
        // The middle of the ship is moved to a boundary between rows, so that hull and fittings get separate
        // characters.
        double half = area.height() > 1 ? Math.floorDiv(area.height() + 1, 2) / (double) area.height() : 0.5;
        Stamp.Shape shape = vertical
                ? (x, y) -> hull.fromAbove(
                        1 - y / height,
                        area.width() > 1 ? 2 * x / width - 1 : x / width,
                        Stamp.UNITS / height,
                        width / height,
                        area.width() > 2,
                        area.height() > type.length())
                : (x, y) -> hull.inProfile(
                        x / width,
                        halved(1 - y / height, half),
                        keel,
                        (area.width() > 2 ? 0.5 : 0.12) * Stamp.UNITS / width,
                        height / width);
        Stamp.of(type.name() + vertical, area, shape).draw(canvas, area, tint);
    }

    private static double halved(double up, double half) {
        return up < half ? up / half / 2 : 1 - (1 - up) / (1 - half) / 2;
    }

    /**
     * The part of the ship at a point, seen from above.
     *
     * @param gap the length of water to leave at each end
     * @param slenderness the area's width divided by its length
     * @param fitted whether the ship is wide enough to show its fittings
     * @param roomy whether the ship is long enough to leave a gap at the stern as well as at the bow
     */
    private Part fromAbove(double along, double side, double gap, double slenderness, boolean fitted, boolean roomy) {
        double toBow = Math.min(1, (1 - gap - along) / Math.min(0.4, 1.1 * sheer * slenderness));
        double toStern = Math.min(1, (along - (roomy ? gap : 0)) / Math.min(0.35, sheer * slenderness));
        double reach = beam * Math.min(0.3 + 0.7 * toBow * (2 - toBow), 0.4 + 0.6 * toStern * (2 - toStern));
        if (toBow < 0 || toStern < 0 || Math.abs(side) > reach) {
            return Part.WATER;
        }
        Part plating = isSubmarine() ? Part.DARK : side > 0 ? Part.SHADE : Part.BODY;
        return Math.abs(side) < 0.36 && fitted ? fittingAt(along, 0).orElse(plating) : plating;
    }

    private Part inProfile(double along, double up, double keel, double gap, double slenderness) {
        if (up > deck) {
            return fittingAt(along, up)
                    .map(part -> keel > 0 ? part : isSubmarine() ? Part.DARK : Part.BODY)
                    .orElse(Part.WATER);
        }
        // The bow and the stern overhang the keel.
        double rake = keel == 0 ? 0 : (deck - up) / (deck - keel) * Math.min(0.25, slenderness * (0.3 + 0.5 * sheer));
        boolean inside = up >= keel && along > gap + rake / 2 && along < 1 - gap - rake;
        if (!inside) {
            return Part.WATER;
        }
        return isSubmarine() ? Part.DARK : up < (deck + keel) / 2 - 0.05 ? Part.SHADE : Part.BODY;
    }

    private boolean isSubmarine() {
        return type == ShipType.SUBMARINE;
    }

    private Optional<Part> fittingAt(double along, double up) {
        for (Fitting fitting : fittings) {
            if (along >= fitting.from() && along < fitting.to() && up <= fitting.top()) {
                return Optional.of(fitting.part());
            }
        }
        return Optional.empty();
    }
}

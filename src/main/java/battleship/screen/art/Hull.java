package battleship.screen.art;

import battleship.game.ShipType;
import java.util.List;
import java.util.Optional;

/**
 * A type of ship as a rule that fills any area: in profile when it lies across, and from above when it lies up and
 * down. Lengths are shares of the ship's own, from the stern.
 *
 * @param beam the share of the area's width that it takes from above, which leaves water between two that touch
 * @param deck the share of the area's height below the deck, in profile
 * @param sheer how far the bow and the stern are drawn out, from 0 for a barge to 1 for a spindle
 */
public record Hull(double beam, double deck, double sheer, List<Hull.Fitting> fittings) {
    /** A turret, a bridge or a funnel between two lengths, up to a share of the area's height. */
    record Fitting(Stamp.Part part, double from, double to, double top) {}

    private static Fitting dark(double from, double to, double top) {
        return new Fitting(Stamp.Part.DARK, from, to, top);
    }

    private static Fitting light(double from, double to, double top) {
        return new Fitting(Stamp.Part.LIGHT, from, to, top);
    }

    private static Hull of(ShipType type) {
        return switch (type) {
            case CARRIER ->
                new Hull(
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
                        0.65,
                        0.5,
                        0.8,
                        List.of(light(0.41, 0.5, 0.88), light(0.25, 0.59, 0.7), dark(0.66, 0.84, 0.63)));
            case SUBMARINE ->
                new Hull(0.55, 0.5, 1, List.of(light(0.5, 0.67, 0.88), dark(0.2, 0.85, 0.63), dark(0.1, 0.93, 0.57)));
            case TORPEDO_BOAT -> new Hull(0.62, 0.5, 0.8, List.of(light(0.37, 0.63, 0.72)));
            case PATROL_BOAT -> new Hull(0.62, 0.5, 0.7, List.of(light(0.25, 0.55, 0.7)));
        };
    }

    /** The bow points right, or up. */
    public static void draw(Canvas canvas, Area area, ShipType type, boolean vertical, Stamp.Tint tint) {
        double width = Stamp.UNITS * area.width();
        double height = 2 * Stamp.UNITS * area.height();
        Hull hull = of(type);
        // One character cannot have water on both sides, so there the hull rests on an edge.
        double keel = area.height() > 1 ? 0.14 : 0;
        // Half the height falls between two rows, so that hull and fittings need not share a character.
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
     * @param gap the water at either end
     * @param slenderness the area's breadth as a share of its length
     * @param fitted whether there is a character inside the outline to show the fittings in
     * @param roomy whether the stern can spare its gap, which the bow of the next has anyway
     */
    private Stamp.Part fromAbove(
            double along, double side, double gap, double slenderness, boolean fitted, boolean roomy) {
        double toBow = Math.min(1, (1 - gap - along) / Math.min(0.4, 1.1 * sheer * slenderness));
        double toStern = Math.min(1, (along - (roomy ? gap : 0)) / Math.min(0.35, sheer * slenderness));
        double reach = beam * Math.min(0.3 + 0.7 * toBow * (2 - toBow), 0.4 + 0.6 * toStern * (2 - toStern));
        if (toBow < 0 || toStern < 0 || Math.abs(side) > reach) {
            return Stamp.Part.WATER;
        }
        Stamp.Part plating = isSubmarine() ? Stamp.Part.DARK : side > 0 ? Stamp.Part.SHADE : Stamp.Part.BODY;
        return Math.abs(side) < 0.36 && fitted ? fittingAt(along, 0).orElse(plating) : plating;
    }

    private Stamp.Part inProfile(double along, double up, double keel, double gap, double slenderness) {
        if (up > deck) {
            return fittingAt(along, up)
                    .map(part -> keel > 0 ? part : isSubmarine() ? Stamp.Part.DARK : Stamp.Part.BODY)
                    .orElse(Stamp.Part.WATER);
        }
        // The bow and the stern overhang the keel.
        double rake = keel == 0 ? 0 : (deck - up) / (deck - keel) * Math.min(0.25, slenderness * (0.3 + 0.5 * sheer));
        boolean inside = up >= keel && along > gap + rake / 2 && along < 1 - gap - rake;
        return !inside
                ? Stamp.Part.WATER
                : isSubmarine() ? Stamp.Part.DARK : up < (deck + keel) / 2 - 0.05 ? Stamp.Part.SHADE : Stamp.Part.BODY;
    }

    private boolean isSubmarine() {
        return sheer == 1;
    }

    private Optional<Stamp.Part> fittingAt(double along, double up) {
        for (Fitting fitting : fittings) {
            if (along >= fitting.from() && along < fitting.to() && up <= fitting.top()) {
                return Optional.of(fitting.part());
            }
        }
        return Optional.empty();
    }
}

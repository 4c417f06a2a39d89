package battleship.habit;

import battleship.game.Keyword;
import battleship.game.Place;

/** A noticeable property of a ship's place or a shot's cell. Every trait is defined for oceans of any size. */
public enum Trait implements Keyword {
    /** All its cells are on the rim. */
    ALONG_RIM,
    /** At least one of its cells is on the rim. */
    ON_RIM,
    /** It runs parallel to the rim, one cell further in. */
    INSIDE_RIM,
    IN_CORNER,
    NEAR_CORNER,
    CENTRE,
    LEFT,
    RIGHT,
    TOP,
    BOTTOM,
    HORIZONTAL,
    VERTICAL,
    /** The shot is on the same chessboard colour as the previous shot. */
    SAME_COLOUR,
    /** It is exactly where a ship was in the previous game. */
    SAME_PLACE,
    /** It lies along a row or column that a ship used in another game. */
    USED_LINE,
    /**
     * This trait and the next two say that the {@link Surroundings.ShipMap} shows earlier ships on or near the place.
     * This one is the strictest.
     */
    USED_CELLS,
    USUAL_AREA,
    NEAR_USUAL_AREA,
    TOUCHING,
    NEAR_SHIP,
    FAR_FROM_SHIP,
    ACROSS_SHIP;

    /** Whether the trait only says "as in other games", which tells a player less than naming an area does. */
    boolean isRecurrence() {
        return switch (this) {
            case SAME_PLACE, USED_LINE, USED_CELLS, USUAL_AREA, NEAR_USUAL_AREA -> true;
            default -> false;
        };
    }

    /** Whether the trait is a relation between two ships, and so is observed once for each of them. */
    boolean isMutual() {
        return this == TOUCHING || this == NEAR_SHIP || this == FAR_FROM_SHIP || this == ACROSS_SHIP;
    }

    boolean holds(Place place, Surroundings around) {
        int width = around.size().width();
        int height = around.size().height();
        int fromSide = Math.min(place.left(), width - 1 - place.right());
        int fromEnd = Math.min(place.top(), height - 1 - place.bottom());
        int lineFromRim = place.length() == 1 ? Math.min(fromSide, fromEnd) : place.isVertical() ? fromSide : fromEnd;
        return switch (this) {
            case ALONG_RIM -> lineFromRim == 0;
            case ON_RIM -> fromSide == 0 || fromEnd == 0;
            case INSIDE_RIM -> lineFromRim == 1 && fromSide > 0 && fromEnd > 0;
            case IN_CORNER -> fromSide == 0 && fromEnd == 0;
            case NEAR_CORNER -> 5 * fromSide < width && 5 * fromEnd < height;
            case CENTRE -> 5 * fromSide >= width && 5 * fromEnd >= height;
            case LEFT -> 2 * place.right() < width;
            case RIGHT -> 2 * place.left() + 1 >= width;
            case TOP -> 2 * place.bottom() < height;
            case BOTTOM -> 2 * place.top() + 1 >= height;
            case HORIZONTAL -> place.right() > place.left();
            case VERTICAL -> place.isVertical();
            case SAME_COLOUR ->
                !around.hasOtherShip(place, shot -> (place.columnsTo(shot) + place.rowsTo(shot)) % 2 == 1);
            case SAME_PLACE -> around.lastGame().contains(place);
            case USED_LINE -> around.usedLines().contains(Surroundings.lineOf(place));
            case USED_CELLS -> around.map().familiarity(place) == 1;
            case USUAL_AREA -> around.map().familiarity(place) > 0.5;
            case NEAR_USUAL_AREA -> around.map().familiarity(place) > 0.35;
            case TOUCHING -> around.hasOtherShip(place, ship -> place.columnsTo(ship) + place.rowsTo(ship) == 1);
            case NEAR_SHIP -> around.hasOtherShip(place, ship -> place.kingMovesTo(ship) <= 2);
            case FAR_FROM_SHIP ->
                around.hasOtherShip(
                        place, ship -> 2 * place.columnsTo(ship) >= width || 2 * place.rowsTo(ship) >= height);
            case ACROSS_SHIP ->
                place.length() > 1
                        && around.hasOtherShip(
                                place, ship -> ship.length() > 1 && ship.isVertical() != place.isVertical());
        };
    }
}

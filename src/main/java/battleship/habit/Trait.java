package battleship.habit;

import battleship.game.Keyword;
import battleship.game.Place;

/** Something that a friend would notice about a ship's place or a shot's cell. Each has a meaning on any ocean. */
public enum Trait implements Keyword {
    /** All its cells are on the rim. */
    ALONG_RIM,
    /** At least one of its cells is on the rim. */
    ON_RIM,
    /** Along the rim, one cell further in. */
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
    /** Of a shot: on the chessboard colour of the shot before. */
    SAME_COLOUR,
    /** Exactly where a ship of the game before was. */
    SAME_PLACE,
    /** Along a row or a column where another game had a ship. */
    USED_LINE,
    /** This trait and the next two are levels of the {@link ShipMap}, from the strictest to the loosest. */
    USED_CELLS,
    USUAL_AREA,
    NEAR_USUAL_AREA,
    TOUCHING,
    NEAR_SHIP,
    FAR_FROM_SHIP,
    ACROSS_SHIP;

    /** Whether it only compares with other games, and so says less to a player than one that names an area. */
    boolean isRecurrence() {
        return compareTo(SAME_PLACE) >= 0 && !isMutual();
    }

    /** Whether it is a relation between two ships, which is seen once from each. */
    boolean isMutual() {
        return compareTo(TOUCHING) >= 0;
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

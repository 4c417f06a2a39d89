package battleship.game;

import java.util.Optional;

/** Why the rules do not allow a move, with the facts needed to say so. */
public sealed interface Refusal {
    /** The set has no such ship, or none left to place. */
    record NoSuchShip(ShipType type) implements Refusal {}

    record OffOcean(ShipType type) implements Refusal {}

    record Overlaps(Ship other) implements Refusal {}

    record Touches(Ship other) implements Refusal {}

    record Outside(Size size) implements Refusal {}

    record AlreadyShot(Coordinate cell) implements Refusal {}

    /** The cell stands twice in one volley. */
    record Repeated(Coordinate cell) implements Refusal {}

    record WrongShotCount(int due) implements Refusal {}

    /** The move is not one for this moment of the game. */
    enum Untimely implements Refusal {
        FLEETS_INCOMPLETE,
        OUT_OF_TURN,
        GAME_OVER
    }

    /** Playing a move without asking for its refusal first is a bug. */
    static void requireNone(Optional<Refusal> refusal) {
        if (refusal.isPresent()) {
            throw new IllegalArgumentException("Illegal move: " + refusal.get());
        }
    }
}

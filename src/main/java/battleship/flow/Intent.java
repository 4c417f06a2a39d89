package battleship.flow;

import battleship.flow.settings.Setting;
import battleship.game.Coordinate;
import battleship.game.Direction;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A whole answer, whether it was typed, clicked or aimed. Its numbers and cells have not been checked yet. */
public sealed interface Intent permits Command, Intent.Phrase {
    /** Whether it closes a menu or a page. */
    default boolean leaves() {
        return this == Command.ENTER || this == Command.BACK;
    }

    /** Any answer but a {@link Command}. */
    sealed interface Phrase extends Intent {}

    /** A menu's entry, a count or a move's number. */
    record Numeral(int value) implements Phrase {}

    /** Resumes, reviews or deletes the saved game of that number. */
    record OnGame(Command action, int number) implements Phrase {}

    /** A quit that the arrows may have wandered to, so that a game under way asks first. */
    record QuitIfSure() implements Phrase {}

    record Name(String text) implements Phrase {}

    /** A line for the player at the other terminal, as it was typed. */
    record Say(String text) implements Phrase {}

    /** Names a player without being asked to. */
    record Rename(Side side, String name) implements Phrase {}

    /** One click that ends a name being typed and presses a control as well. */
    record RenameThen(Rename rename, Intent next) implements Phrase {}

    /** Steps a setting through its values without opening its menu. */
    record Cycle(Setting<?> setting, int steps) implements Phrase {}

    record Dimensions(int width, int height) implements Phrase {}

    /** Changes the size or the set that the question offers, without answering it. */
    record Offer(Rules rules) implements Phrase {}

    /**
     * Proposes a place for the next ship, to be confirmed.
     *
     * @param end the ship's other end, if that was given; the direction then leads to it, unless no straight line does
     */
    record Place(
            Coordinate start,
            @Nullable Direction direction,
            @Nullable Coordinate end) implements Phrase {
        public Place(Coordinate start, @Nullable Direction direction) {
            this(start, direction, null);
        }

        public static Place between(Coordinate start, Coordinate end) {
            int columns = Integer.signum(end.column() - start.column());
            int rows = Integer.signum(end.row() - start.row());
            Direction direction = Stream.of(Direction.values())
                    .filter(way -> way.columnStep() == columns && way.rowStep() == rows)
                    .findFirst()
                    .orElse(null);
            return new Place(start, direction, end);
        }
    }

    record ChooseDirection(Direction direction) implements Phrase {}

    /** Places the next ship at once, because the player has seen it there already. */
    record Drop(Coordinate start, Direction direction) implements Phrase {}

    /** Picks up the ship on that cell, to place it anew. */
    record Lift(Coordinate cell) implements Phrase {}

    /** Places a ship of that type next. */
    record ChooseShip(ShipType type) implements Phrase {}

    /** Adds cells to the volley, which leaves as soon as it is full. */
    record Fire(List<Coordinate> cells) implements Phrase {}

    /** Fires a single shot; in a salvo, adds the cell or takes it out again. */
    record Pick(Coordinate cell) implements Phrase {}

    /** Tries again at a mistake of that move, which counts from 1. The cell tells the shots of a salvo apart. */
    record Retry(int move, @Nullable Coordinate cell) implements Phrase {}

    /** Asks what is known of a column, a row, or the cell where both meet. */
    record Look(@Nullable Integer column, @Nullable Integer row) implements Phrase {}

    /** A line that cannot be read, for a known reason. The text is the part at fault, or what was probably meant. */
    record Unclear(Cause cause, String text) implements Phrase {
        public enum Cause {
            OTHER_ALPHABET,
            NO_SHIFT,
            MISSPELT,
            TWO_NUMBERS,
            RANGE_OR_ENDS,
            SEVERAL_ENTRIES,
            NOT_A_DIRECTION,
            QUIT_OR_COLUMN
        }
    }

    enum Unparsed implements Phrase {
        UNREADABLE,
        TOO_LONG,
        NOT_TEXT
    }
}

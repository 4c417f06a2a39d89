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

/**
 * The input of the state machine: one complete answer, whether it was typed, clicked or chosen with the arrows. The
 * phase that receives it checks its numbers and cells.
 */
public sealed interface Intent permits Command, Intent.Phrase {
    /** Whether it closes a menu or a page. */
    default boolean leaves() {
        return this == Command.ENTER || this == Command.BACK;
    }

    /** Any answer but a {@link Command}. */
    sealed interface Phrase extends Intent {}

    /** A number: a menu entry, a count of ships or a move of a replay. */
    record Numeral(int value) implements Phrase {}

    /** Resumes, reviews or deletes the saved game of that number. */
    record OnGame(Command action, int number) implements Phrase {}

    /** The Quit button was pressed. That can happen by accident, so a game in progress asks for confirmation. */
    record QuitIfSure() implements Phrase {}

    record Name(String text) implements Phrase {}

    /** A chat message for the player at the other terminal. */
    record Say(String text) implements Phrase {}

    /** A name that was edited on the welcome screen. */
    record Rename(Side side, String name) implements Phrase {}

    /** A click on a control while a name is being edited. It accepts the name and then acts on the control. */
    record RenameThen(Rename rename, Intent next) implements Phrase {}

    /** Steps a setting through its values without opening its menu. */
    record Cycle(Setting<?> setting, int steps) implements Phrase {}

    record Dimensions(int width, int height) implements Phrase {}

    /** Changes the size or the ship set that the current question proposes, without answering the question. */
    record Offer(Rules rules) implements Phrase {}

    /**
     * Proposes a place for the next ship, which the player must then confirm.
     *
     * @param direction null if the player gave none, or gave two ends that are not in line
     * @param end the ship's other end, if the player gave it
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

    /** Places the next ship without confirmation, because the player has already seen its preview there. */
    record Drop(Coordinate start, Direction direction) implements Phrase {}

    /** Picks up the ship on that cell in order to move it. */
    record Lift(Coordinate cell) implements Phrase {}

    /** Places a ship of that type next. */
    record ChooseShip(ShipType type) implements Phrase {}

    /** Adds cells to the volley, which is fired as soon as it is full. */
    record Fire(List<Coordinate> cells) implements Phrase {}

    /** Fires a single shot. In a salvo, it selects the cell, or deselects it if it was selected. */
    record Pick(Coordinate cell) implements Phrase {}

    /** Retries a mistake in the review. Moves count from 1, and the cell selects one shot of a salvo. */
    record Retry(int move, @Nullable Coordinate cell) implements Phrase {}

    /** Asks what is known of a column, a row, or the cell where both meet. */
    record Look(@Nullable Integer column, @Nullable Integer row) implements Phrase {}

    /** A line that was not understood, for a known reason. The text is the faulty part or a suggested correction. */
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

package battleship.flow.report;

import battleship.flow.scene.Board;
import battleship.flow.scene.View;
import battleship.game.Rules;
import battleship.game.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One part of a report. A block says what is shown, and each front end decides how. For example:
 *
 * <pre>{@code
 * List.of(new Block.Heading(words.say("losses.title", enemy)), new Block.Paragraph(words.say("losses.none")))
 * }</pre>
 */
public sealed interface Block {
    /** How a text stands out. The theme gives each tone its colour. */
    enum Tone {
        PLAIN,
        FAINT,
        STRONG,
        ACCENT,
        GOOD,
        BAD,
        WARNING,
        PLAYER_ONE,
        PLAYER_TWO;

        public static Tone of(Side player) {
            return player == Side.ONE ? PLAYER_ONE : PLAYER_TWO;
        }
    }

    /** A heading that comes first in a report is its title. */
    record Heading(String text) implements Block {}

    record Paragraph(String text, Tone tone) implements Block {
        public Paragraph(String text) {
            this(text, Tone.PLAIN);
        }
    }

    /**
     * A table. The first cell of each row is its label, and a cell without a value is an empty string.
     *
     * @param headings one for each column, or none
     * @param clickable whether a click on a row answers with the row's number, counting from 1
     */
    record Table(List<String> headings, List<List<String>> rows, boolean clickable) implements Block {
        public Table(List<String> headings, List<List<String>> rows) {
            this(headings, rows, false);
        }

        public Table(List<List<String>> rows) {
            this(List.of(), rows);
        }
    }

    /** Upright bars. If there is no room for all of them, the last ones are shown. */
    record Chart(List<Bar> bars) implements Block {
        /** The value runs from 0 to 100, and the label has three characters at most unless it is spoken. */
        public record Bar(int value, String label) {}
    }

    /** Both sides' hits over the course of a game. The full screen draws a chart, and line mode prints the table. */
    record Race(View.Overview game, Table table) implements Block {}

    /** One ocean with its shots, ships and marks. A screen reader gets {@code spokenInstead}, if there is one. */
    record Ocean(Board board, @Nullable String spokenInstead) implements Block {
        public Ocean(Board board) {
            this(board, null);
        }
    }

    /**
     * The legend of the marks that an ocean can show under these rules. Only the full screen's help uses it.
     *
     * @param tallCells whether the ocean's cells have room for pictures
     */
    record Marks(Rules rules, boolean tallCells) implements Block {}

    /** A table with a name and a state for each type of ship in a fleet. The full screen adds their pictures. */
    record Ships(Board board, Table table) implements Block {}
}

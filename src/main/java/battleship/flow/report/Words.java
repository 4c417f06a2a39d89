package battleship.flow.report;

import battleship.flow.scene.Notice;
import java.util.List;
import java.util.Optional;

/** The part of the translations that reports need. A "fact" is any value that a text mentions, such as a cell. */
public interface Words {
    /** The text of that key, with the facts filled in. */
    String say(String key, Object... facts);

    /** The same for a key that may not exist. */
    Optional<String> sayIfWorded(String key, Object... facts);

    /** The fact in the reader's language, such as the name of a player or of a ship type. */
    String name(Object fact);

    /** A number with the right plural form of that noun. */
    String count(Object fact, String noun);

    /** A percentage, with a word of caution if it is only an estimate. */
    String chance(double share, boolean exact);

    /** A number with that many decimal places. */
    String decimal(double value, int places);

    /** The text with a capital first letter. */
    String capitalise(String text);

    /** The notice as blocks, for a report that repeats it. */
    List<Block> quote(Notice notice);

    /** The headings of a table, which one text lists with semicolons between them. */
    default List<String> headings(String key) {
        return List.of(say(key).split(";", -1));
    }
}

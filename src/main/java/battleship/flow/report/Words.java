package battleship.flow.report;

import battleship.flow.scene.Notice;
import java.util.List;
import java.util.Optional;

/** The texts of the reader's language, as far as a report needs them. */
public interface Words {
    /** The text of that key, with the facts filled in. */
    String say(String key, Object... facts);

    /** The same for a key that may not exist. */
    Optional<String> sayIfWorded(String key, Object... facts);

    /** What a fact is called. */
    String name(Object fact);

    /** A number with the right plural form of that noun. */
    String count(Object fact, String noun);

    /** A percentage, with a word of caution if it is only an estimate. */
    String chance(double share, boolean exact);

    /** A number with that many decimal places. */
    String decimal(double value, int places);

    /** The text with a capital first letter. */
    String capitalise(String text);

    /** What a notice says, for a report that quotes it. */
    List<Block> quote(Notice notice);

    /** The headings of a table, which one text lists with semicolons between them. */
    default List<String> headings(String key) {
        return List.of(say(key).split(";", -1));
    }
}

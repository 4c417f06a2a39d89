package battleship.record.format;

import battleship.game.Keyword;
import battleship.habit.Finding;
import battleship.habit.Subject;
import battleship.habit.Trait;
import java.util.List;

/**
 * A header line that names a habit which the rival knew. For example:
 *
 * <pre>
 * rival-hiding layout turned
 * rival-searching first-shots centre often 27 30
 * </pre>
 */
final class HabitLine {
    static final String HIDING = "rival-hiding";
    static final String SEARCHING = "rival-searching";

    private HabitLine() {}

    static String keyword(Finding habit) {
        return habit.isOfSearching() ? SEARCHING : HIDING;
    }

    static List<Object> words(Finding habit) {
        if (habit instanceof Finding.Leaning leaning) {
            String how = leaning.often() ? "often" : "seldom";
            return List.of(
                    leaning.subject().keyword(), leaning.trait().keyword(), how, leaning.count(), leaning.outOf());
        }
        return List.of("layout", ((Finding.Repeating) habit).turned() ? "turned" : "same");
    }

    static Finding read(String keyword, Line line) throws UnreadableFile {
        String first = line.word();
        Finding habit = first.equals("layout")
                ? new Finding.Repeating(line.either("turned", "same"))
                : leaning(line.require(Keyword.find(Subject.values(), first)), line);
        line.require(keyword(habit).equals(keyword));
        return habit;
    }

    private static Finding leaning(Subject subject, Line line) throws UnreadableFile {
        Trait trait = line.keyword(Trait.values());
        boolean often = line.either("often", "seldom");
        int count = line.count();
        int outOf = line.count();
        line.require(subject.canHave(trait) && count <= outOf && (often ? count > 0 : count < outOf));
        return new Finding.Leaning(subject, trait, often, count, outOf);
    }
}

package battleship.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A rule with a fixed list of values. From its declaration here follow its command-line option, its entry in the options
 * menu, its key in the settings file, its line in a record and its sentence in the help. What it does is its values' job.
 */
public final class Rule<T extends Rule.Value> {
    /** A value belongs to one rule only. */
    public interface Value extends Keyword {}

    private static final List<Rule<?>> ALL = new ArrayList<>();

    public static final Rule<Spacing> SPACING = new Rule<>("spacing", "GAP", 5, Spacing.values(), Spacing.TOUCH);
    public static final Rule<Turns> TURNS = new Rule<>("turns", "RULE", 6, Turns.values(), Turns.ALTERNATE);

    private final String keyword;
    private final String label;
    private final int menuNumber;
    private final List<T> values;
    private final T byDefault;

    private Rule(String keyword, String label, int menuNumber, T[] values, T byDefault) {
        this.keyword = keyword;
        this.label = label;
        this.menuNumber = menuNumber;
        this.values = List.of(values);
        this.byDefault = byDefault;
        ALL.add(this);
    }

    public static List<Rule<?>> all() {
        return Collections.unmodifiableList(ALL);
    }

    public String keyword() {
        return keyword;
    }

    /** What stands for the value in {@code --help}. Completion names a variable after it, so no two options share one. */
    public String label() {
        return label;
    }

    public int menuNumber() {
        return menuNumber;
    }

    public List<T> values() {
        return values;
    }

    /** The last of those values that is this rule's, or else the default. */
    T valueAmong(List<Value> given) {
        T found = byDefault;
        for (Value value : given) {
            int index = values.indexOf(value);
            found = index < 0 ? found : values.get(index);
        }
        return found;
    }
}

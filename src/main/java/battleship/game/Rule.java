package battleship.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A rule with a fixed list of values. From its declaration here follow its command-line option, its entry in the options
 * menu, its key in the settings file, its line in a record and its sentence in the help. What it does is its values' job.
 *
 * @param index its place in {@link #all}
 * @param label stands for the value in {@code --help}. Completion names a variable after it, so it must be unique
 */
public record Rule<T extends Rule.Value>(
        int index, String keyword, String label, int menuNumber, List<T> values, T byDefault) {
    /** A value belongs to one rule only. */
    public interface Value extends Keyword {
        /** The values of other rules that choosing this one brings with it. */
        default List<Value> implies() {
            return List.of();
        }
    }

    /** The menu numbers from here on are those of the house rules. */
    private static final int FIRST_HOUSE_RULE = 11;

    private static final List<Rule<?>> ALL = new ArrayList<>();

    public static final Rule<Spacing> SPACING = declare("spacing", "GAP", 5, Spacing.values(), Spacing.TOUCH);
    public static final Rule<Turns> TURNS = declare("turns", "RULE", 6, Turns.values(), Turns.ALTERNATE);
    public static final Rule<Shots> SHOTS = declare("shots", "SALVO", 12, Shots.values(), Shots.OFF);
    public static final Rule<Hits> HITS = declare("hits", "TOLD", 13, Hits.values(), Hits.ANONYMOUS);
    public static final Rule<Sonar> SONAR = declare("sonar", "RANGE", 14, Sonar.values(), Sonar.OFF);

    private static <V extends Value> Rule<V> declare(
            String keyword, String label, int menuNumber, V[] values, V byDefault) {
        Rule<V> rule = new Rule<>(ALL.size(), keyword, label, menuNumber, List.of(values), byDefault);
        ALL.add(rule);
        return rule;
    }

    public static List<Rule<?>> all() {
        return Collections.unmodifiableList(ALL);
    }

    /** A house rule goes unmentioned while it has its default, and any other value needs a record of version 2. */
    public boolean isHouseRule() {
        return menuNumber >= FIRST_HOUSE_RULE;
    }

    public static Rule<?> of(Value value) {
        return ALL.stream()
                .filter(rule -> rule.values.contains(value))
                .findFirst()
                .orElseThrow();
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

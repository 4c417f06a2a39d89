package battleship.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A rule that has a fixed list of values, such as {@link Turns}. The behaviour of the rule is in those values.
 *
 * @param index its position in {@link #all}
 * @param isHouseRule true if screens and records mention the rule only when it differs from its default
 */
public record Rule<T extends Rule.Value>(int index, String keyword, List<T> values, T byDefault, boolean isHouseRule) {
    /** One choice for a rule. Each value belongs to exactly one rule. */
    public interface Value extends Keyword {
        /** The values that this one forces on other rules. For example, a fixed number of shots implies salvos. */
        default List<Value> implies() {
            return List.of();
        }
    }

    private static final List<Rule<?>> ALL = new ArrayList<>();

    public static final Rule<Spacing> SPACING = declare("spacing", Spacing.values(), Spacing.TOUCH, false);
    public static final Rule<Turns> TURNS = declare("turns", Turns.values(), Turns.ALTERNATE, false);
    public static final Rule<Shots> SHOTS = declare("shots", Shots.values(), Shots.OFF, true);
    public static final Rule<Hits> HITS = declare("hits", Hits.values(), Hits.ANONYMOUS, true);
    public static final Rule<Sonar> SONAR = declare("sonar", Sonar.values(), Sonar.OFF, true);

    private static <V extends Value> Rule<V> declare(String keyword, V[] values, V byDefault, boolean isHouseRule) {
        Rule<V> rule = new Rule<>(ALL.size(), keyword, List.of(values), byDefault, isHouseRule);
        ALL.add(rule);
        return rule;
    }

    public static List<Rule<?>> all() {
        return Collections.unmodifiableList(ALL);
    }

    public static Rule<?> of(Value value) {
        for (Rule<?> rule : ALL) {
            if (rule.values.contains(value)) {
                return rule;
            }
        }
        throw new IllegalArgumentException("No rule has the value " + value);
    }

    /** Returns the last of the given values that belongs to this rule, or the default if none does. */
    T valueAmong(List<Value> given) {
        T found = byDefault;
        for (Value value : given) {
            int index = values.indexOf(value);
            found = index < 0 ? found : values.get(index);
        }
        return found;
    }
}

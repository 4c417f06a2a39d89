package battleship.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A rule with a fixed list of values. What the rule does is written in its values.
 *
 * @param index its place in {@link #all}
 * @param isHouseRule whether it goes unmentioned, on screen and in a record, while it has its default value
 */
public record Rule<T extends Rule.Value>(int index, String keyword, List<T> values, T byDefault, boolean isHouseRule) {
    /** A value belongs to one rule only. */
    public interface Value extends Keyword {
        /** The values of other rules that choosing this one brings with it. */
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

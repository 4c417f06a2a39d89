package battleship.game;

import java.util.ArrayList;
import java.util.List;

/**
 * What both players agree on before they place a ship. The {@code layout} package checks whether the ships fit.
 *
 * @param values one value for each {@link Rule}. The constructor fills in the defaults, and keeps the later of two
 *     values that contradict each other.
 */
public record Rules(Size size, ShipSet ships, List<Rule.Value> values) {
    public Rules {
        List<Rule.Value> complete = new ArrayList<>();
        List<Rule.Value> given = new ArrayList<>();
        for (Rule.Value value : values) {
            given.add(value);
            given.addAll(value.implies());
        }
        for (Rule<?> rule : Rule.all()) {
            complete.add(rule.valueAmong(given));
        }
        values = List.copyOf(complete);
    }

    public Rules(Size size, ShipSet ships, Rule.Value... values) {
        this(size, ships, List.of(values));
    }

    @SuppressWarnings("unchecked") // The constructor puts each rule's value at that rule's index.
    public <T extends Rule.Value> T get(Rule<T> rule) {
        return (T) values.get(rule.index());
    }

    public Spacing spacing() {
        return get(Rule.SPACING);
    }

    public Turns turns() {
        return get(Rule.TURNS);
    }

    /** The values that a record lists: all except the house rules that have their default. */
    public List<Rule.Value> inForce() {
        return values.stream()
                .filter(value ->
                        !Rule.of(value).isHouseRule() || value != Rule.of(value).byDefault())
                .toList();
    }

    /** The values that a player is shown: those {@link #inForce} that no other value implies. */
    public List<Rule.Value> stated() {
        return inForce().stream()
                .filter(value ->
                        values.stream().noneMatch(other -> other.implies().contains(value)))
                .toList();
    }

    public Rules withoutHouseRules() {
        return new Rules(
                size,
                ships,
                values.stream().filter(value -> !Rule.of(value).isHouseRule()).toList());
    }

    public Rules with(Size other) {
        return new Rules(other, ships, values);
    }

    public Rules with(ShipSet other) {
        return new Rules(size, other, values);
    }

    public Rules with(Rule.Value value) {
        return new Rules(size, ships, Lists.plus(values, value));
    }
}

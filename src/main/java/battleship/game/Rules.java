package battleship.game;

import java.util.ArrayList;
import java.util.List;

/**
 * What both players agree on before placing a ship. Whether the ships fit is the {@code layout} package's question.
 *
 * @param values one for each {@link Rule}, in their order; a rule that is given none takes its default
 */
public record Rules(Size size, ShipSet ships, List<Rule.Value> values) {
    public Rules {
        List<Rule.Value> complete = new ArrayList<>();
        for (Rule<?> rule : Rule.all()) {
            complete.add(rule.valueAmong(values));
        }
        values = List.copyOf(complete);
    }

    public Rules(Size size, ShipSet ships, Rule.Value... values) {
        this(size, ships, List.of(values));
    }

    public <T extends Rule.Value> T get(Rule<T> rule) {
        return rule.valueAmong(values);
    }

    public Spacing spacing() {
        return get(Rule.SPACING);
    }

    public Turns turns() {
        return get(Rule.TURNS);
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

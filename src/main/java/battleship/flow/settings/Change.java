package battleship.flow.settings;

import battleship.game.Rule;
import java.util.Optional;
import java.util.Set;

/**
 * One value given to a setting, and the other settings that this decides.
 *
 * @param spared the settings that it leaves alone, if it is a preset
 */
record Change(Setting<?> setting, Object value, Origin origin, Set<Setting<?>> spared) {
    enum Origin {
        GIVEN,
        OFFERED,
        CHOSEN,
        /** Chosen with the arrows, which can take it back. */
        STEPPED_TO
    }

    boolean decides(Setting<?> other) {
        return setting == other
                || impliedFor(other).isPresent()
                || (setting == Setting.RULES && other.isPartOfPreset() && !spared.contains(other));
    }

    boolean imposes(Setting<?> other) {
        return impliedFor(other).isPresent() && Rule.of((Rule.Value) value).isHouseRule();
    }

    Optional<Rule.Value> impliedFor(Setting<?> other) {
        return value instanceof Rule.Value chosen
                ? chosen.implies().stream().filter(other.choices()::contains).findFirst()
                : Optional.empty();
    }
}

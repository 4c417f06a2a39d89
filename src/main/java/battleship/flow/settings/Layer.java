package battleship.flow.settings;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The values that one source, such as the settings file, gives to some settings.
 *
 * <p>One value can cover other settings: a preset covers the ocean, the fleet and the turns, among others. A layer gives
 * those settings their values too, unless it states values of their own.
 */
final class Layer {
    static final Layer EMPTY = new Layer(Map.of());

    private final Map<Setting<?>, Object> stated;
    private final Map<Setting<?>, Object> values = new HashMap<>();

    Layer(Map<Setting<?>, Object> stated) {
        this.stated = stated;
        stated.values().forEach(value -> values.putAll(Setting.coveredBy(value)));
        values.putAll(stated);
    }

    /** The value that this layer states or covers, if any. */
    @SuppressWarnings("unchecked") // Every value was stored under a setting of its own type.
    <T> Optional<T> get(Setting<T> setting) {
        return Optional.ofNullable((T) values.get(setting));
    }

    <T> Optional<T> stated(Setting<T> setting) {
        return stated.containsKey(setting) ? get(setting) : Optional.empty();
    }

    /** The new value replaces the earlier values of the settings that it covers. */
    <T> Layer with(Setting<T> setting, T value) {
        Map<Setting<?>, Object> changed = new HashMap<>(stated);
        changed.keySet().removeAll(Setting.coveredBy(value).keySet());
        changed.put(setting, value);
        return new Layer(changed);
    }

    Layer without(Setting<?> setting) {
        Map<Setting<?>, Object> changed = new HashMap<>(stated);
        changed.remove(setting);
        return new Layer(changed);
    }
}

package battleship.flow.settings;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Values for some of the settings, each of its setting's type. */
record SettingValues(Map<Setting<?>, Object> values) {
    static final SettingValues NONE = new SettingValues(Map.of());

    @SuppressWarnings("unchecked") // Only with() adds a value, and it takes the setting's own type.
    <T> Optional<T> get(Setting<T> setting) {
        return Optional.ofNullable((T) values.get(setting));
    }

    boolean has(Setting<?> setting) {
        return values.containsKey(setting);
    }

    /** A preset replaces the single rules that were set before it, except those that are kept. */
    <T> SettingValues with(Setting<T> setting, T value, Set<Setting<?>> kept) {
        Map<Setting<?>, Object> changed = new HashMap<>(values);
        if (setting == Setting.RULES) {
            changed.keySet().removeIf(other -> other.isPartOfPreset() && !kept.contains(other));
        }
        changed.put(setting, value);
        return new SettingValues(changed);
    }
}

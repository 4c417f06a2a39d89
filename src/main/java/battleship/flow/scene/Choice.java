package battleship.flow.scene;

import battleship.flow.intent.Intent;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a numbered list.
 *
 * @param subject what it is named after
 * @param value what stands beside the name, such as a setting's present value
 * @param less what a step to the left does there, if the value can be stepped through
 */
public record Choice(
        Object subject,
        @Nullable Object value,
        @Nullable Intent less,
        @Nullable Intent more) {
    public static Choice of(Object subject) {
        return new Choice(subject, null, null, null);
    }

    public static Choice ofSetting(Setting<?> setting, Settings settings) {
        Object value = setting == Setting.NAMES ? Seat.both(settings.players()) : settings.get(setting);
        return new Choice(setting, value, new Intent.Cycle(setting, -1), new Intent.Cycle(setting, 1));
    }
}

package battleship.flow.scene;

import battleship.flow.intent.Intent;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import org.jspecify.annotations.Nullable;

/** An entry of a numbered list. */
public sealed interface Choice {
    /** What it is named after. */
    Object subject();

    record Entry(Enum<?> subject) implements Choice {}

    /** It only keeps its number taken. */
    record Withheld(Enum<?> subject) implements Choice {}

    record Value<T>(Setting<T> setting, T subject) implements Choice {}

    /** A setting, with its present value beside it. */
    record Option(Setting<?> subject, Settings settings) implements Choice {}

    /** What steps to the right do there, if the value can be stepped through. */
    default @Nullable Intent stepped(int steps) {
        return this instanceof Option option ? new Intent.Cycle(option.subject(), steps) : null;
    }
}

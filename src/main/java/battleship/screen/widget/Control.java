package battleship.screen.widget;

import battleship.flow.Intent;
import battleship.screen.art.Area;
import org.jspecify.annotations.Nullable;

/**
 * Something to click, or to reach with the arrow keys.
 *
 * @param id identifies the control when it has the focus; null if only the mouse reaches it
 * @param press the answer that a click or Enter gives; null if the page handles those itself
 * @param less the answer that the left arrow gives, if the control holds a value
 * @param more the answer that the right arrow gives, if the control holds a value
 */
public record Control(
        Kind kind,
        @Nullable Object id,
        Area area,
        @Nullable Intent press,
        @Nullable Intent less,
        @Nullable Intent more) {
    public enum Kind {
        BUTTON,
        /** A row of a list. */
        ENTRY,
        /** A row that takes typing. It gets the focus from a click, but not from a mouse that rests on it. */
        FIELD,
        /** A button that is often clicked many times in a row, so a double click counts as two clicks. */
        STEPPER
    }

    public Control(Kind kind, @Nullable Object id, Area area, @Nullable Intent press) {
        this(kind, id, area, press, null, null);
    }

    public static Control mouseOnly(Kind kind, Area area, Intent press) {
        return new Control(kind, null, area, press);
    }

    public boolean isButton() {
        return id != null && (kind == Kind.BUTTON || kind == Kind.STEPPER);
    }
}

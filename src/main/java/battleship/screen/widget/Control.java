package battleship.screen.widget;

import battleship.flow.Intent;
import battleship.screen.art.Area;
import org.jspecify.annotations.Nullable;

/**
 * Something to click, or to reach with the arrows.
 *
 * @param id what the highlight knows it by; null if only the mouse reaches it
 * @param press null where the page itself deals with a press
 * @param less what the left arrow does there, if it changes a value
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
        /** A row that takes typing, and so must not be highlighted by a mouse that merely rests on it. */
        FIELD,
        /** It is meant to be clicked again and again, so a double click counts twice. */
        STEPPER
    }

    public static Control entry(Object id, Area area, Intent press) {
        return new Control(Kind.ENTRY, id, area, press, null, null);
    }

    public boolean isButton() {
        return id != null && (kind == Kind.BUTTON || kind == Kind.STEPPER);
    }
}

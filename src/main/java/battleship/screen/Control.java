package battleship.screen;

import battleship.flow.intent.Intent;
import org.jspecify.annotations.Nullable;

/**
 * Something to click, or to reach with the arrows.
 *
 * @param id what the focus knows it by; null if only the mouse reaches it
 * @param less what the left arrow does there, if it changes a value
 */
record Control(
        @Nullable Object id,
        Area area,
        Intent press,
        @Nullable Intent less,
        @Nullable Intent more) {}

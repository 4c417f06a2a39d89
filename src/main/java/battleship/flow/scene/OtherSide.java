package battleship.flow.scene;

import org.jspecify.annotations.Nullable;

/**
 * The player at the other terminal.
 *
 * @param standing the notice that stays on screen: their state, such as being away, or else their last chat message
 */
public record OtherSide(@Nullable Notice standing) {}

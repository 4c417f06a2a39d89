package battleship.flow.scene;

import org.jspecify.annotations.Nullable;

/**
 * The player at the other terminal.
 *
 * @param standing what stays in sight for as long as it holds: their state, or else their last words
 */
public record OtherSide(@Nullable Notice standing) {}

package battleship.flow.scene;

import battleship.habit.Finding;
import java.util.Optional;

/** What the rival says after a game: how many earlier ones it had studied, and the habit that it used, if any. */
public record RivalRemark(int games, Optional<Finding> habit) {}

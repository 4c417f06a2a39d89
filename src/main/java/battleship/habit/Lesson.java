package battleship.habit;

import java.util.Optional;

/**
 * What the rival can say after a game.
 *
 * @param games how many earlier ones it had studied
 * @param habit the strongest that it used, and that the evidence supports with this game too
 * @param surprised whether this game broke the habit of hiding that it relied on
 */
public record Lesson(int games, Optional<Finding> habit, boolean surprised) {}

package battleship.habit;

import java.util.List;

/**
 * What the rival can say after a game.
 *
 * @param games how many earlier games it had studied
 * @param knew the strongest habit of hiding, then of searching, that it had learned and that the player kept to
 * @param surprised whether this game broke the habit of hiding that it relied on
 */
public record Lesson(int games, List<Finding> knew, boolean surprised) {}

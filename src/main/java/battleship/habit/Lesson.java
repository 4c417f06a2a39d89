package battleship.habit;

import java.util.List;

/**
 * What the rival tells the player after a game.
 *
 * @param games how many earlier games it had studied
 * @param knew the habits that it had learned and that the player followed again: at most one of hiding, then at most
 *     one of searching
 * @param surprised whether this game broke the habit of hiding that it relied on
 */
public record Lesson(int games, List<Finding> knew, boolean surprised) {}

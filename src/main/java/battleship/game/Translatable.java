package battleship.game;

import java.util.List;

/**
 * A message that has not been translated yet. The lower layers return these, so that they need not know the player's
 * language.
 *
 * <p>For example, the key {@code refusal.alreadyShot} with the argument {@code b7} reads "Cell b7 has already been
 * fired at." in English.
 */
public interface Translatable {
    /** The key of a pattern in the text files. */
    String key();

    /** What stands for {@code {0}}, {@code {1}} and so on in the pattern. An argument may itself be translatable. */
    List<Object> arguments();
}

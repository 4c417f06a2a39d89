package battleship.loop;

import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import java.util.Optional;

/** Shows a dialogue's scenes to its players, and makes sense of what they do. */
public interface FrontEnd {
    /** Takes the scene that a step has led to. Several may come before the next {@link #await}. */
    void show(Scene scene);

    /** Brings the terminal up to date, and sleeps until something happens. */
    Event await();

    /** The answer that a key, a click or a tick completes, if it does. */
    Optional<Intent> interpret(Event event);

    /** Whether a shot is still being shown in place of the latest scene. */
    default boolean isAnimating() {
        return false;
    }

    /** Calls a player who has been waiting for the other side. */
    default void ring() {}

    /** Hears how far work that the player waits for has come. */
    void reached(LongWork work, int done, int total);

    /** Gives the terminal back, and prints the last scene where it stays. */
    void finish();
}

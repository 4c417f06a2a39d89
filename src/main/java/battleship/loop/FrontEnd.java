package battleship.loop;

import battleship.flow.Intent;
import battleship.flow.scene.Scene;
import java.util.Optional;

/** A user interface, such as the full screen or line mode. It shows scenes and turns input into answers. */
public interface FrontEnd {
    /** Takes the next scene to show. Several may come before the next {@link #await}. */
    void show(Scene scene);

    /** Updates the terminal, and waits for the next event. */
    Event await();

    /** Handles a key, a click or a tick, and returns the answer if the event completes one. */
    Optional<Intent> interpret(Event event);

    /** Whether a shot's animation is still playing, so that the latest scene is not visible yet. */
    default boolean isAnimating() {
        return false;
    }

    /** Alerts a player who has been waiting for the opponent. */
    default void ring() {}

    /** Reports the progress of long work that the player is waiting for. */
    void reached(LongWork work, int done, int total);

    /** Restores the terminal, and prints the last scene so that it stays visible after the program ends. */
    void finish();
}

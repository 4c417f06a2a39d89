package battleship.loop;

import battleship.flow.Dialogue;
import battleship.flow.Effect;
import java.util.List;
import java.util.function.Function;

/** Takes a dialogue's steps for its loop: performs their effects, and only then hands the scenes to the front end. */
public interface Driver {
    void start(FrontEnd frontEnd);

    /** Gives the dialogue one input, such as an answer. */
    void step(Function<Dialogue, List<Effect>> input, FrontEnd frontEnd);

    /** Shows the scenes that a player at another terminal has caused. */
    default void catchUp(FrontEnd frontEnd) {}

    boolean isOver();
}

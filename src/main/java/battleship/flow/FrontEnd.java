package battleship.flow;

/** Shows a dialogue's scenes to the players, and brings it their answers. */
public interface FrontEnd extends Progress {
    /** Returns when the dialogue is over. */
    void play(Dialogue dialogue);
}

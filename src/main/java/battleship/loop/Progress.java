package battleship.loop;

/** Hears how far a long computation has come. */
public interface Progress {
    void reached(int done, int total);
}

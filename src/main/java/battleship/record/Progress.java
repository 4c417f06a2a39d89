package battleship.record;

/** Hears how far long work has come, on the thread that asked for it. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    void reached(int done, int total);
}

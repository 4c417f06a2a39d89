package battleship.record;

/** Receives progress reports from a long task, on the thread that runs the task. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    void reached(int done, int total);
}

package battleship.terminal;

/** The player pressed Ctrl-C. */
public final class Interrupted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Interrupted() {
        super(null, null, false, false);
    }
}

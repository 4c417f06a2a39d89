package battleship.terminal;

/** The player pressed Ctrl-C. */
public final class Interrupted extends RuntimeException {
    public static final int EXIT_STATUS = 130;

    private static final long serialVersionUID = 1L;

    public Interrupted() {
        super(null, null, false, false);
    }
}

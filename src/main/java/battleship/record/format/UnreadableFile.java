package battleship.record.format;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** A file was refused. The message is for developers: players are told the {@link #fault} in their language. */
@SuppressWarnings("serial") // Never serialised.
public final class UnreadableFile extends Exception {
    private final int line;
    private final Fault fault;

    public UnreadableFile(Fault fault) {
        this(0, fault);
    }

    UnreadableFile(int line, Fault fault) {
        // The stack trace is left out to save memory, because a list of games keeps one exception for each bad file.
        super(null, null, false, false);
        this.line = line;
        this.fault = fault;
    }

    public static UnreadableFile of(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return new UnreadableFile(Fault.Plain.MISSING);
        }
        return new UnreadableFile(
                failure instanceof AccessDeniedException ? Fault.Plain.NO_PERMISSION : Fault.Plain.READ_ERROR);
    }

    /** The faulty line, counted from 1. It is 0 when the fault concerns the whole file. */
    public int line() {
        return line;
    }

    public Fault fault() {
        return fault;
    }

    @Override
    public String getMessage() {
        return fault + " at line " + line;
    }
}

package battleship.terminal;

import java.io.IOError;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;

/** Reads any terminal's keys on a thread of its own, which sleeps until a key comes. */
public final class Keyboard {
    private Keyboard() {}

    /**
     * Hands each input to the sink, and last of all {@code END_OF_INPUT} when the reader ends or fails. A sink that blocks
     * stops the reading.
     */
    public static void listen(Reader in, Consumer<Input> sink) {
        listen(in, false, sink);
    }

    /** A Windows console needs its own rules, since it does not mark pastes and garbles Ctrl+Alt with a letter. */
    static void listen(Reader in, boolean windowsConsole, Consumer<Input> sink) {
        Thread thread = new Thread(() -> decode(in, sink, windowsConsole), "keyboard");
        thread.setDaemon(true);
        thread.start();
    }

    private static void decode(Reader in, Consumer<Input> sink, boolean windowsConsole) {
        NonBlockingReader reader = NonBlocking.nonBlocking("keyboard", in);
        InputDecoder decoder = new InputDecoder(millis -> read(reader, millis), windowsConsole);
        while (!decoder.hasEnded()) {
            sink.accept(decoder.next());
        }
        reader.shutdown();
    }

    private static int read(NonBlockingReader reader, int millis) {
        try {
            return reader.read(millis);
        } catch (IOException | IOError e) {
            // Reading a closed terminal fails, and that counts as the end of input.
            return InputDecoder.Source.END;
        }
    }
}

package battleship.terminal;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jline.nativ.Kernel32;
import org.jline.terminal.impl.AbstractWindowsConsoleWriter;

/** The standard streams of a Windows console, whose code page differs from the one that Java assumes. */
final class WindowsStreams {
    private static final int INSERT_AND_QUICK_EDIT = 0x20 | 0x40;

    /** The console ignores changes to insert mode and Quick Edit unless this flag is set. */
    private static final int EXTENDED_FLAGS = 0x80;

    private WindowsStreams() {}

    /** The console's input mode, or zero if the input is not a console. */
    static int inputMode() {
        int[] mode = new int[1];
        console(FileDescriptor.in).ifPresent(handle -> Kernel32.GetConsoleMode(handle, mode));
        return mode[0];
    }

    /** Lets the mouse select text again. JLine turns Quick Edit off to get the clicks, and never turns it back on. */
    static void restoreQuickEdit(int earlierMode) {
        int wanted = earlierMode & INSERT_AND_QUICK_EDIT;
        if (wanted != 0) {
            console(FileDescriptor.in)
                    .ifPresent(handle -> Kernel32.SetConsoleMode(handle, inputMode() | EXTENDED_FLAGS | wanted));
        }
    }

    /** A writer that sends characters, and so needs no code page. Empty if the stream is not a console. */
    static Optional<Writer> consoleWriter(FileDescriptor descriptor) {
        return console(descriptor).map(handle -> new AbstractWindowsConsoleWriter() {
            @Override
            protected void writeConsole(char[] text, int length) throws IOException {
                if (Kernel32.WriteConsoleW(handle, text, length, new int[1], 0) == 0) {
                    throw new IOException("The console is closed");
                }
            }
        });
    }

    /** The encoding of lines typed at the console. Empty if the input is not a console. */
    static Optional<Charset> consoleCharset() {
        return console(FileDescriptor.in)
                .map(handle -> "cp" + Kernel32.GetConsoleOutputCP())
                .filter(Charset::isSupported)
                .map(Charset::forName);
    }

    private static Optional<Long> console(FileDescriptor descriptor) {
        try {
            long handle = Kernel32.GetStdHandle(
                    descriptor == FileDescriptor.in
                            ? Kernel32.STD_INPUT_HANDLE
                            : descriptor == FileDescriptor.out
                                    ? Kernel32.STD_OUTPUT_HANDLE
                                    : Kernel32.STD_ERROR_HANDLE);
            return Kernel32.GetConsoleMode(handle, new int[1]) == 0 ? Optional.empty() : Optional.of(handle);
        } catch (LinkageError e) {
            // JLine's native library needs a usable temp folder.
            return Optional.empty();
        }
    }
}

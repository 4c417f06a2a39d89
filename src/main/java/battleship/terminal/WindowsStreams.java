package battleship.terminal;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jline.nativ.Kernel32;
import org.jline.terminal.impl.AbstractWindowsConsoleWriter;

/** The standard streams where they are a Windows console, whose code page is not the one that Java assumes. */
final class WindowsStreams {
    private static final int INSERT_AND_QUICK_EDIT = 0x20 | 0x40;

    /** Without this flag the console leaves those two as they are. */
    private static final int EXTENDED_FLAGS = 0x80;

    private WindowsStreams() {}

    /** Zero if the input is no console. */
    static int inputMode() {
        int[] mode = new int[1];
        console(FileDescriptor.in).ifPresent(handle -> Kernel32.GetConsoleMode(handle, mode));
        return mode[0];
    }

    /** JLine turns Quick Edit off to get the clicks, but not on again when the mouse is to select text. */
    static void restoreQuickEdit(int earlierMode) {
        int wanted = earlierMode & INSERT_AND_QUICK_EDIT;
        if (wanted != 0) {
            console(FileDescriptor.in)
                    .ifPresent(handle -> Kernel32.SetConsoleMode(handle, inputMode() | EXTENDED_FLAGS | wanted));
        }
    }

    /** Writes characters and not bytes, so that no code page comes into it. Empty if the stream is no console. */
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

    /** The encoding of typed lines, for when only the output is redirected. Empty if the input is no console. */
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

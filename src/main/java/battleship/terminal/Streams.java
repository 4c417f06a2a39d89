package battleship.terminal;

import battleship.record.format.TextFile;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** The standard streams as text, each in the encoding that its other end expects. */
public final class Streams {
    private Streams() {}

    /** The locale's encoding. The C locale names none, and UTF-8 is then the best guess. */
    static Charset charset() {
        Charset charset = localeCharset();
        return charset.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : charset;
    }

    /** Whether symbols beyond ASCII will show correctly. A Windows console shows them in any code page. */
    public static boolean isUnicode(boolean console) {
        return (console && isWindows()) || localeCharset().equals(StandardCharsets.UTF_8);
    }

    /** Whether the output's encoding can represent symbols beyond ASCII at all. */
    public static boolean writesUnicode() {
        return isWindows() || charset().equals(StandardCharsets.UTF_8);
    }

    /** Whether input and output are both a terminal. From Java 22 on, a console may exist for pipes too. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean isTerminal() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    /**
     * Whether standard output is a file, rather than a pipe, a socket, a terminal or nothing. An exception's text
     * cannot tell a closed pipe from a full disk, because the system translates it.
     */
    public static boolean outputIsFile() {
        try {
            if (isWindows()) {
                // Windows lets a pipe seek, so the test there is a flush, which fails on a closed pipe.
                FileDescriptor.out.sync();
            } else {
                FileChannel output = new FileOutputStream(FileDescriptor.out).getChannel();
                output.position();
                // If the shell closed the output, the JVM has reused its descriptor for a file that it only reads.
                // Locking fails on such a file.
                output.tryLock();
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    public static boolean errorsGoToTerminal() {
        return isWindows()
                ? new JniTerminalProvider().isSystemStream(SystemStream.Error)
                : new ExecTerminalProvider().isPosixSystemStream(SystemStream.Error);
    }

    static boolean isWindows() {
        return System.getProperty("os.name", "").startsWith("Windows");
    }

    /** The JVM reports ASCII if any locale that is named is not installed. The variables are believed instead. */
    private static Charset localeCharset() {
        String name = System.getProperty("native.encoding", "UTF-8");
        Charset charset = Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8;
        boolean notInstalled = charset.equals(StandardCharsets.US_ASCII)
                && LocaleVariables.sayUtf8(variable -> System.getenv().getOrDefault(variable, ""))
                        .orElse(false);
        return notInstalled ? StandardCharsets.UTF_8 : charset;
    }

    /** Typed lines come in the terminal's encoding. A pipe or a redirected file is read like any text file. */
    public static Reader in() {
        InputStream bytes = new FileInputStream(FileDescriptor.in);
        Optional<Charset> typed = isWindows()
                ? WindowsStreams.consoleCharset()
                : isTerminal() ? Optional.of(charset()) : Optional.empty();
        return new BufferedReader(
                typed.isPresent() ? new InputStreamReader(bytes, typed.get()) : new PipeReader(bytes));
    }

    public static PrintWriter out() {
        return writer(FileDescriptor.out);
    }

    public static PrintWriter err() {
        return writer(FileDescriptor.err);
    }

    /** A pipe on Windows gets UTF-8, because Git Bash and IDEs expect it and no code page has all three languages. */
    private static PrintWriter writer(FileDescriptor descriptor) {
        Writer bytes = new OutputStreamWriter(
                new FileOutputStream(descriptor), isWindows() ? StandardCharsets.UTF_8 : charset());
        return new PrintWriter(new BufferedWriter(
                isWindows() ? WindowsStreams.consoleWriter(descriptor).orElse(bytes) : bytes));
    }

    /** Leaves the pipe alone until the first read, because most commands never read it and must not wait for it. */
    private static final class PipeReader extends Reader {
        private final InputStream pipe;
        private @Nullable Reader text;

        PipeReader(InputStream pipe) {
            this.pipe = pipe;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (text == null) {
                text = TextFile.reader(pipe);
            }
            return text.read(buffer, offset, length);
        }

        @Override
        public void close() throws IOException {
            pipe.close();
        }
    }
}

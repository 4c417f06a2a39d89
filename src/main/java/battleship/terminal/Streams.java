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
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The standard streams as text, each in an encoding that its other end knows. */
public final class Streams {
    private Streams() {}

    /** The locale's encoding, except that the C locale names none: there UTF-8 is the best guess. */
    static Charset charset() {
        Charset charset = localeCharset();
        return charset.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : charset;
    }

    /** Whether symbols beyond ASCII can be trusted to show. A Windows console takes them in any code page. */
    public static boolean isUnicode(boolean console) {
        return (console && isWindows()) || localeCharset().equals(StandardCharsets.UTF_8);
    }

    /** Whether they can be written at all. */
    public static boolean writesUnicode() {
        return isWindows() || charset().equals(StandardCharsets.UTF_8);
    }

    /** Whether both are a terminal. From Java 22 on, a console may also stand for pipes, and has to be asked. */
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

    static boolean isWindows() {
        return System.getProperty("os.name", "").startsWith("Windows");
    }

    /** The JVM reports ASCII if any category's locale is not installed, although the terminal is as the variables say. */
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

    /** A pipe on Windows gets UTF-8, which Git Bash and IDEs read, and which alone holds all three languages. */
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

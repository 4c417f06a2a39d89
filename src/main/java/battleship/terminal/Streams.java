package battleship.terminal;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** The standard streams as text, for when they are no terminal. */
public final class Streams {
    private Streams() {}

    /** The locale's encoding, except that the C locale names none: there UTF-8 is the best guess. */
    public static Charset charset() {
        Charset charset = localeCharset();
        return charset.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : charset;
    }

    /** Whether symbols beyond ASCII can be trusted to show. A Windows console takes them in any code page. */
    public static boolean isUnicode(boolean console) {
        return (console && isWindows()) || localeCharset().equals(StandardCharsets.UTF_8);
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

    private static Charset localeCharset() {
        String name = System.getProperty("native.encoding", "UTF-8");
        return Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8;
    }

    public static Reader in() {
        return new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), charset()));
    }

    public static PrintWriter out() {
        return writer(FileDescriptor.out);
    }

    public static PrintWriter err() {
        return writer(FileDescriptor.err);
    }

    private static PrintWriter writer(FileDescriptor descriptor) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(descriptor), charset())));
    }
}

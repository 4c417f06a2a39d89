package battleship.plain.io;

import battleship.terminal.Display;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.AbstractTerminal;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/**
 * The terminal that JLine's editor sees: it draws on a display and reads keys that are already decoded. The editor so
 * touches no signal and no setting of the real terminal, and works the same over a connection.
 */
final class EditorTerminal extends AbstractTerminal {
    /** What every terminal since the VT100 can do, in terminfo's notation, and the keys of {@link EditorKeys}. */
    private static final String CAPABILITIES = """
            editor,
            \tam, xenl, colors#256, bel=^G, cr=^M, el=\\E[K, ed=\\E[J,
            \tcub1=^H, cud1=^J, cuf1=\\E[C, cuu1=\\E[A,
            \tcub=\\E[%p1%dD, cuf=\\E[%p1%dC, cuu=\\E[%p1%dA,
            \tkcuu1=\\E[A, kcud1=\\E[B, kcuf1=\\E[C, kcub1=\\E[D, kcbt=\\E[Z, kdch1=\\E[3~,
            """;

    private final Display display;
    private final NonBlockingReader keys;
    private final PrintWriter writer;

    EditorTerminal(Display display, NonBlockingReader keys) throws IOException {
        super("battleship", "editor", StandardCharsets.UTF_8, SignalHandler.SIG_IGN);
        this.display = display;
        this.keys = keys;
        this.writer = new PrintWriter(new StringWriter() {
            @Override
            public void flush() {
                String text = toString();
                getBuffer().setLength(0);
                display.write(text);
            }
        });
        InfoCmp.parseInfoCmp(CAPABILITIES, bools, ints, strings);
    }

    @Override
    public NonBlockingReader reader() {
        return keys;
    }

    @Override
    public PrintWriter writer() {
        return writer;
    }

    /** The editor uses characters, never bytes. */
    @Override
    public InputStream input() {
        return InputStream.nullInputStream();
    }

    @Override
    public OutputStream output() {
        return OutputStream.nullOutputStream();
    }

    @Override
    public Attributes getAttributes() {
        return new Attributes();
    }

    @Override
    public void setAttributes(Attributes attributes) {}

    @Override
    public Size getSize() {
        return new Size(display.columns(), display.rows());
    }

    @Override
    public void setSize(Size size) {}

    @Override
    public @Nullable TerminalProvider getProvider() {
        return null;
    }

    @Override
    public @Nullable SystemStream getSystemStream() {
        return null;
    }
}

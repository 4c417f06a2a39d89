package battleship.plain;

import battleship.terminal.Display;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jline.terminal.Size;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.utils.InfoCmp;
import org.jline.utils.NonBlockingReader;

/**
 * A stand-in terminal for JLine's editor, which writes to a display and reads decoded keys. With it, the editor never
 * touches the real terminal's signals or settings, and works the same over SSH.
 */
final class EditorTerminal extends DumbTerminal {
    private static final String TYPE = "battleship-editor";

    /** A terminfo entry with the basic VT100 capabilities and the keys that {@link EditorKeys} sends. */
    private static final String CAPABILITIES = """
            editor,
            \tam, xenl, colors#256, bel=^G, cr=^M, el=\\E[K, ed=\\E[J,
            \tcub1=^H, cud1=^J, cuf1=\\E[C, cuu1=\\E[A,
            \tcub=\\E[%p1%dD, cuf=\\E[%p1%dC, cuu=\\E[%p1%dA,
            \tkcuu1=\\E[A, kcud1=\\E[B, kcuf1=\\E[C, kcub1=\\E[D, kcbt=\\E[Z, kdch1=\\E[3~,
            """;

    static {
        InfoCmp.setLoadedInfoCmp(TYPE, CAPABILITIES);
    }

    private final Display display;
    private final NonBlockingReader keys;

    EditorTerminal(Display display, NonBlockingReader keys) throws IOException {
        super("battleship", TYPE, InputStream.nullInputStream(), writingTo(display), StandardCharsets.UTF_8);
        this.display = display;
        this.keys = keys;
    }

    private static OutputStream writingTo(Display display) {
        return new ByteArrayOutputStream() {
            @Override
            public void flush() {
                String text = toString(StandardCharsets.UTF_8);
                reset();
                display.write(text);
            }
        };
    }

    @Override
    public NonBlockingReader reader() {
        return keys;
    }

    @Override
    public Size getSize() {
        return new Size(display.columns(), display.rows());
    }
}

package battleship.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextReaderTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final String SCRIPT = "Żółć\r\nZoé 🚢\r\n" + "a1 w górę\r\n".repeat(2000);

    private static String read(InputStream in) throws IOException {
        StringWriter text = new StringWriter();
        new TextReader(in, WINDOWS, "?").transferTo(text);
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsUnicodeWithOrWithoutAByteOrderMark(Charset charset) throws IOException {
        assertThat(read(new ByteArrayInputStream(SCRIPT.getBytes(charset)))).isEqualTo(SCRIPT);
        assertThat(read(new ByteArrayInputStream(("\uFEFF" + SCRIPT).getBytes(charset))))
                .isEqualTo(SCRIPT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAMarkedScriptThatComesByteByByte(Charset charset) throws IOException {
        InputStream slow = new ByteArrayInputStream("\uFEFFZoé\n".getBytes(charset)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                return super.read(bytes, offset, 1);
            }
        };
        assertThat(read(slow)).isEqualTo("Zoé\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"y\r\nZoé\r\nÉva", "Zoé", "é", ""})
    void whatIsNoUtf8IsInTheSystemsEncoding(String script) throws IOException {
        assertThat(read(new ByteArrayInputStream(script.getBytes(WINDOWS)))).isEqualTo(script);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void readsUnmarkedUtf16WhoseCommentsAreInAnotherAlphabet(Charset charset) throws IOException {
        String text = "# " + "комментарий".repeat(20) + "\nbattleship 1\n";
        assertThat(read(new ByteArrayInputStream(text.getBytes(charset)))).isEqualTo(text);
    }

    @Test
    void aStrayZeroDoesNotMakeUtf16() throws IOException {
        assertThat(read(new ByteArrayInputStream("y\0\nauto\n".getBytes(UTF_8))))
                .isEqualTo("y\0\nauto\n");
    }

    @Test
    void aLoneEnterIsGivenWithoutReadingOn() throws IOException {
        InputStream unreadable = InputStream.nullInputStream();
        unreadable.close();
        InputStream in = new SequenceInputStream(new ByteArrayInputStream(new byte[] {'\n'}), unreadable);
        assertThat(new TextReader(in, WINDOWS, "?").read()).isEqualTo('\n');
    }
}

package battleship.record.format;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.record.Faults;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    private static final String SCRIPT = "Żółć\r\nZoé 🚢\r\n" + "a1 w górę\r\n".repeat(2000);

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void aFileAndAPipeGiveTheSameText(Charset charset, boolean marked) throws Exception {
        for (String text : List.of(SCRIPT, "", "y", "y\n")) {
            byte[] bytes = ((marked ? "\uFEFF" : "") + text).getBytes(charset);

            assertThat(TextFile.decode(bytes)).isEqualTo(text);
            assertThat(piped(bytes)).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE, 1", "UTF-16BE, 1", "x-UTF-32LE-BOM, 1", "windows-1252, 2"})
    void anotherEncodingIsRefusedAtItsFirstBadLine(Charset charset, int line) throws IOException {
        byte[] bytes = "y\nZoé\n".getBytes(charset);

        Faults.assertRefused(() -> TextFile.decode(bytes), line, Fault.Plain.NOT_TEXT);
        assertThat(piped(bytes).lines().toList().get(line - 1)).contains("\0");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, ''", "UTF-8, y", "UTF-8, a1", "UTF-8, auto", "UTF-16, ''", "x-UTF-16LE-BOM, y"})
    void aPipeGivesItsFirstLineWithoutWaitingForMore(Charset charset, String line) throws IOException {
        InputStream failsIfRead = InputStream.nullInputStream();
        failsIfRead.close();
        InputStream pipe =
                new SequenceInputStream(new ByteArrayInputStream((line + "\n").getBytes(charset)), failsIfRead);

        assertThat(new BufferedReader(TextFile.reader(pipe)).readLine()).isEqualTo(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aMarkMayArriveByteByByte(Charset charset) throws IOException {
        InputStream slow = new ByteArrayInputStream("\uFEFFZoé\n".getBytes(charset)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                return super.read(bytes, offset, 1);
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };

        assertThat(new BufferedReader(TextFile.reader(slow)).readLine()).isEqualTo("Zoé");
    }

    private static String piped(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        TextFile.reader(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }
}

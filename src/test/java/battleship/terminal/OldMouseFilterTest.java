package battleship.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.terminal.Input.Mouse;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class OldMouseFilterTest {
    /** Each character stands for a byte. They are read whole, and one by one as a slow link gives them. */
    private static List<Input> decode(String sent) throws IOException {
        byte[] bytes = sent.getBytes(StandardCharsets.ISO_8859_1);
        ByteArrayOutputStream slowly = new ByteArrayOutputStream();
        try (InputStream whole = new OldMouseFilter(new ByteArrayInputStream(bytes));
                InputStream single = new OldMouseFilter(new ByteArrayInputStream(bytes))) {
            for (int next = single.read(); next >= 0; next = single.read()) {
                slowly.write(next);
            }
            assertThat(whole.readAllBytes()).isEqualTo(slowly.toByteArray());
        }
        return InputDecoderTest.decode(slowly.toString(StandardCharsets.UTF_8));
    }

    @Test
    void clicksWorkInEveryColumnAndRowUpTo223() throws IOException {
        for (int place = 1; place <= 223; place++) {
            assertThat(decode("\033[M " + (char) (32 + place) + (char) (256 - place) + "x"))
                    .containsExactly(new Mouse(Mouse.Action.CLICK, place - 1, 223 - place), new Input.Text("x"));
        }
    }

    @Test
    void aClickFurtherOutDoesNothingAndTypesNothing() throws IOException {
        assertThat(decode("\033[M \0A")).isEmpty();
    }

    @Test
    void otherInputPassesUnchanged() throws IOException {
        assertThat(decode("Ã©M\033[A\033[<0;200;5M"))
                .containsExactly(
                        new Input.Text("é"), new Input.Text("M"), Input.Key.UP, new Mouse(Mouse.Action.CLICK, 199, 4));
    }

    @Test
    void aBrokenReportSwallowsNoControlKey() throws IOException {
        assertThat(decode("\033[M \003a")).containsExactly(Input.Signal.INTERRUPT, new Input.Text("a"));
    }
}

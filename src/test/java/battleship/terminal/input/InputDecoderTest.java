package battleship.terminal.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class InputDecoderTest {
    /** The events in those characters, without the ones that mean nothing. */
    public static List<Input> decode(String characters) {
        Iterator<Integer> input = characters.chars().iterator();
        InputDecoder decoder = new InputDecoder(millis -> input.hasNext() ? input.next() : InputDecoder.Source.END);
        return Stream.generate(() -> decoder.next())
                .takeWhile(event -> !decoder.hasEnded())
                .filter(event -> event != Input.Key.OTHER)
                .toList();
    }

    @Test
    void readsBothFormsOfArrowsBackspaceAndEnter() {
        assertThat(decode("\033[A\033OA")).containsExactly(Input.Key.UP, Input.Key.UP);
        assertThat(decode("\b\177")).containsExactly(Input.Key.BACKSPACE, Input.Key.BACKSPACE);
        assertThat(decode("\r\n\n\r")).containsExactly(Input.Key.ENTER, Input.Key.ENTER, Input.Key.ENTER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\033[1;2A",
                "\033[24~",
                "\033[[B",
                "\033OQ",
                "\033[?62;4c",
                "\033[<0;99999999999;1M"
            })
    void swallowsWholeASequenceThatMeansNothingHere(String sequence) {
        assertThat(decode(sequence + "a")).containsExactly(new Input.Text("a"));
    }

    @Test
    void aLoneEscapeLosesNothingAfterIt() {
        assertThat(decode("\033\033")).containsExactly(Input.Key.ESCAPE, Input.Key.ESCAPE);
        assertThat(decode("\033[\003")).containsExactly(Input.Signal.INTERRUPT);
    }

    @Test
    void readsModernAndLegacyMouseReports() {
        Input click = new Input.Mouse(Input.Mouse.Action.CLICK, 9, 4);
        assertThat(decode("\033[<0;10;5M\033[M *%")).containsExactly(click, click);
        assertThat(decode("\033[<35;1;1M")).containsExactly(new Input.Mouse(Input.Mouse.Action.MOVE, 0, 0));
    }

    @Test
    void aPasteHasNoEnterAndNoMoreThanALineCanHold() {
        assertThat(decode("\033[200~a1\r\rb2\033[201~")).containsExactly(new Input.Text("a1  b2"));
        assertThat(decode("\033[200~" + "x".repeat(200_000) + "\033[201~\r"))
                .containsExactly(new Input.Text("x".repeat(Input.MAX_LINE + 1)), Input.Key.ENTER);
    }
}

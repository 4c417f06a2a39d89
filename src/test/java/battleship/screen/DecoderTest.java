package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.text.Answers;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecoderTest {
    /** The events in those characters, without the ones that mean nothing. */
    static List<Event> decode(String characters) {
        Iterator<Integer> input = characters.chars().iterator();
        Decoder decoder = new Decoder(millis -> input.hasNext() ? input.next() : Decoder.Source.NOTHING);
        return Stream.generate(() -> decoder.next(1))
                .takeWhile(event -> event != Event.Signal.TIME_OUT)
                .filter(event -> event != Event.Key.OTHER)
                .toList();
    }

    @Test
    void readsBothFormsOfArrowsBackspaceAndEnter() {
        assertThat(decode("\033[A\033OA")).containsExactly(Event.Key.UP, Event.Key.UP);
        assertThat(decode("\b\177")).containsExactly(Event.Key.BACKSPACE, Event.Key.BACKSPACE);
        assertThat(decode("\r\n\n\r")).containsExactly(Event.Key.ENTER, Event.Key.ENTER, Event.Key.ENTER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\033[1;5C",
                "\033[24~",
                "\033[[B",
                "\033OQ",
                "\033[?62;4c",
                "\033[<0;99999999999;1M",
                "\033[<0;3;4m"
            })
    void swallowsWholeASequenceThatMeansNothingHere(String sequence) {
        assertThat(decode(sequence + "a")).containsExactly(new Event.Text("a"));
    }

    @Test
    void aLoneEscapeLosesNothingAfterIt() {
        assertThat(decode("\033b\033")).containsExactly(Event.Key.ESCAPE, new Event.Text("b"), Event.Key.ESCAPE);
        assertThat(decode("\033[\003")).containsExactly(Event.Signal.INTERRUPT);
    }

    @Test
    void readsModernAndLegacyMouseReports() {
        Event click = new Event.Mouse(Event.Mouse.Action.CLICK, 9, 4);
        assertThat(decode("\033[<0;10;5M\033[M *%\033[M#*%")).containsExactly(click, click);
        assertThat(decode("\033[<35;1;1M")).containsExactly(new Event.Mouse(Event.Mouse.Action.MOVE, 0, 0));
    }

    @Test
    void aPasteHasNoEnterAndNoMoreThanALineCanHold() {
        assertThat(decode("\033[200~a1\r\rb2\033[201~")).containsExactly(new Event.Text("a1  b2"));
        assertThat(decode("\033[200~" + "x".repeat(200_000) + "\033[201~\r"))
                .containsExactly(new Event.Text("x".repeat(Answers.MAX_LINE + 1)), Event.Key.ENTER);
    }
}

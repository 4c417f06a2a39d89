package battleship.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.game.CharactersTest;
import battleship.plain.LineDevice.Result;
import battleship.terminal.Input;
import battleship.terminal.InputDecoderTest;
import battleship.terminal.Interrupted;
import battleship.terminal.RemoteDisplay;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.jline.builtins.ScreenTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TerminalDeviceTest {
    private final StringWriter sent = new StringWriter();
    private final Deque<Input> keys = new ArrayDeque<>();
    private final TerminalDevice device = new TerminalDevice(new RemoteDisplay("vt100", sent, 40, 6));

    private Result type(String characters, Input... then) {
        keys.addAll(InputDecoderTest.decode(characters));
        keys.addAll(List.of(then));
        return device.read("100% sure? ", List.of("replay", "resign", "quit"), keys::remove);
    }

    private static Result line(String text) {
        return new Result.Line(text);
    }

    private String screen() {
        ScreenTerminal emulator = new ScreenTerminal(40, 6);
        emulator.write(sent.toString());
        return emulator.toString()
                .lines()
                .map(String::strip)
                .collect(Collectors.joining("\n"))
                .strip();
    }

    @Test
    void theKeypadTypesAndUnknownKeysDoNothing() {
        assertThat(type("b\033[1;2A\033x\033[<0;3;4M\033[Z\033Ow\033OM")).isEqualTo(line("b7"));
        assertThat(screen()).isEqualTo("100% sure? b7");
    }

    @Test
    void aLineIsEditedAsInAShell() {
        assertThat(type("1 down\001c\005\027up\r")).isEqualTo(line("c1 up"));
        assertThat(type("\033[A\033b\033[D\b9\r")).isEqualTo(line("c9 up"));
        assertThat(type("xab\001\033[3~\033[C\013\031\031\r")).isEqualTo(line("abb"));
        assertThat(type("\022c1\r")).isEqualTo(line("c1 up"));
    }

    @Test
    void completionsHaveNoColour() {
        assertThat(type("q\t\r")).isEqualTo(line("quit "));
        assertThat(type("re\t\t\r\r")).isEqualTo(line("replay "));
        assertThat(sent.toString())
                .contains("sign")
                .doesNotContainPattern("\033\\[([0-9]+;)*(3|4|9|10)[0-8](;[0-9]+)*m");
    }

    @Test
    void wakingErasesThePromptAndKeepsTheTextAndTheCursor() {
        assertThat(type("c down\001\033[C", Input.Signal.WAKE)).isEqualTo(Result.None.WOKEN);
        device.print(List.of("News"));
        assertThat(screen()).isEqualTo("News");
        assertThat(type("3\r")).isEqualTo(line("c3 down"));
        assertThat(screen()).isEqualTo("News\n100% sure? c3 down");
    }

    @Test
    void wakingErasesALongLineAndAListOfCompletions() {
        type("x".repeat(50) + " re\t", Input.Signal.WAKE);
        assertThat(screen()).isEmpty();
    }

    @Test
    void aRedrawKeepsTheLine() {
        assertThat(type("c\0143\r")).isEqualTo(line("c3"));
        assertThat(screen()).isEqualTo("100% sure? c3");
    }

    @Test
    void aWipeForgetsAllThatWasTyped() {
        device.openSecretPage();
        type("c3\r");
        type("d4\025e5", Input.Signal.WAKE);
        device.wipe();
        assertThat(type("\033[A\031\037\r")).isEqualTo(line(""));
        assertThat(screen()).isEqualTo("100% sure?");
    }

    @Test
    void onlyASecretPageThatScrollsTakesTheScrollbackWithIt() {
        device.openSecretPage();
        device.print(Collections.nCopies(4, "ship"));
        type("c3\r");
        device.wipe();
        assertThat(sent.toString()).doesNotContain("\033[3J");

        device.openSecretPage();
        device.print(Collections.nCopies(4, "ship"));
        type("x".repeat(40) + "\r");
        device.wipe();
        assertThat(sent.toString()).endsWith("\033[3J");
    }

    @Test
    void aLineThatIsTooLongIsRefused() {
        assertThat(type("\033[200~" + "x".repeat(5000) + "\033[201~")).isEqualTo(Result.None.TOO_LONG);
        assertThat(type("\033[200~" + "x".repeat(4090) + "\033[201~" + "x".repeat(9000) + "\r"))
                .isEqualTo(Result.None.TOO_LONG);
        assertThat(type("y\r")).isEqualTo(line("y"));
    }

    @Test
    void controlDEndsAndControlCInterrupts() {
        assertThat(type("\004")).isEqualTo(Result.None.ENDED);
        assertThatThrownBy(() -> type("\003")).isInstanceOf(Interrupted.class);
    }

    @Test
    void clearingScrollsTheEarlierLinesAwayBeforeItErasesAnything() {
        device.print(List.of("one", "two", "three"));
        device.clear();
        assertThat(sent.toString()).doesNotContain("\033[2J", "\033[3J");
        sent.getBuffer().setLength(sent.toString().indexOf("\033[H"));
        assertThat(screen()).isEmpty();
    }

    @Test
    void clearingAfterASecretPageScrollsNothing() {
        device.openSecretPage();
        device.print(List.of("ship"));
        device.wipe();
        assertThat(screen()).isEmpty();
        // This mark on the top row would leave the window if even one row scrolled.
        sent.write("mark\r");
        device.clear();
        sent.getBuffer().setLength(sent.toString().lastIndexOf("\033[H"));
        assertThat(screen()).isEqualTo("mark");
    }

    @ParameterizedTest
    @MethodSource(CharactersTest.COMPOUND)
    void editingGoesByWholeCharacters(String character) {
        assertThat(type("a" + character + character + "\b\r")).isEqualTo(line("a" + character));
        assertThat(type(character + "\033[Da\033[Cb\r")).isEqualTo(line("a" + character + "b"));
        assertThat(type(character + "a\001\033[3~\r")).isEqualTo(line("a"));
    }

    @Test
    void controlDWithTextOnTheLineDeletesUnderTheCursor() {
        assertThat(type("xc3\004\001\004\r")).isEqualTo(line("c3"));
    }
}

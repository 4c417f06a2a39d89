package battleship.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.terminal.Input.Key;
import battleship.terminal.Input.Mouse;
import battleship.terminal.Input.Text;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class InputDecoderTest {
    /** Stands for a tenth of a second in which nothing is sent. */
    private static final String PAUSE = "\uE000";

    /** Characters and pauses, on a clock of their own. */
    private static final class Line implements InputDecoder.Source {
        private final String characters;
        private int position;
        private int waited;

        Line(String characters) {
            this.characters = characters;
        }

        @Override
        public int read(int millis) {
            for (int left = millis == 0 ? Integer.MAX_VALUE : millis; characters.startsWith(PAUSE, position); left--) {
                if (left == 0) {
                    return NOTHING;
                }
                waited = (waited + 1) % 100;
                position += waited == 0 ? 1 : 0;
            }
            return position < characters.length() ? characters.charAt(position++) : END;
        }
    }

    /** The inputs in those characters, without the ones that mean nothing. */
    public static List<Input> decode(String characters) {
        return decode(characters, false);
    }

    private static List<Input> decode(String characters, boolean unmarkedPastes) {
        InputDecoder decoder = new InputDecoder(new Line(characters), unmarkedPastes);
        return Stream.generate(decoder::next)
                .takeWhile(input -> !decoder.hasEnded())
                .filter(input -> input != Key.OTHER)
                .toList();
    }

    @Test
    void readsBothFormsOfArrowsBackspaceAndEnter() {
        assertThat(decode("\033[A\033OA")).containsExactly(Key.UP, Key.UP);
        assertThat(decode("\b\177")).containsExactly(Key.BACKSPACE, Key.BACKSPACE);
        assertThat(decode("\r\n\n\r")).containsExactly(Key.ENTER, Key.ENTER, Key.ENTER);
    }

    @Test
    void focusReportsNeverBecomeText() {
        assertThat(decode("a\033[O\033[I1"))
                .containsExactly(new Text("a"), Input.Focus.LOST, Input.Focus.GAINED, new Text("1"));
    }

    @Test
    void readsTheKeypadInApplicationMode() {
        assertThat(decode("\033Ow\033Op\033Om\033OM"))
                .containsExactly(new Text("7"), new Text("0"), new Text("-"), Key.ENTER);
    }

    @Test
    void readsShiftTabFromXtermAndFromTheLinuxConsole() {
        assertThat(decode("\033[Z\033\t")).containsExactly(Key.BACK_TAB, Key.BACK_TAB);
    }

    @Test
    void readsMovesByWord() {
        assertThat(decode("\033b\033[1;3D\033[1;5C")).containsExactly(Key.WORD_LEFT, Key.WORD_LEFT, Key.WORD_RIGHT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\033[1;2A",
                "\033[24~",
                "\033[[B",
                "\033OQ",
                "\033[?62;4c",
                "\033[<0;99999999999;1M",
                "\033[<2;3;4m",
                "\033[7$",
                "\033[3;2R",
                "\033x",
                "\033é",
                "\033\r",
                "\033\033[D",
                "\033🚢"
            })
    void swallowsWholeAKeyThatMeansNothingHere(String sequence) {
        assertThat(decode(sequence + "a")).containsExactly(new Text("a"));
    }

    @Test
    void escapeLosesNothingThatIsTypedAfterIt() {
        assertThat(decode("\033" + PAUSE + "b")).containsExactly(Key.ESCAPE, new Text("b"));
        assertThat(decode("\033" + PAUSE.repeat(3) + "[" + PAUSE + "C"))
                .containsExactly(Key.ESCAPE, new Text("["), new Text("C"));
        assertThat(decode("\033\033")).containsExactly(Key.ESCAPE, Key.ESCAPE);
    }

    @Test
    void controlCCountsInsideASequence() {
        assertThat(decode("\033[\003")).containsExactly(Input.Signal.INTERRUPT);
        assertThat(decode("\033\003")).containsExactly(Key.ESCAPE, Input.Signal.INTERRUPT);
    }

    @Test
    void anArrowThatComesInTwoPiecesLeavesNoText() {
        assertThat(decode("\033" + PAUSE + "[C")).containsExactly(Key.RIGHT);
        assertThat(decode("\033" + PAUSE.repeat(5) + "[C")).containsExactly(Key.ESCAPE, Key.RIGHT);
    }

    @Test
    void anEmojiIsOneText() {
        assertThat(decode("🚢")).containsExactly(new Text("🚢"));
    }

    @Test
    void readsModernAndLegacyMouseReports() {
        Input[] drag = {
            new Mouse(Mouse.Action.CLICK, 9, 4),
            new Mouse(Mouse.Action.DRAG, 10, 4),
            new Mouse(Mouse.Action.RELEASE, 10, 4)
        };
        assertThat(decode("\033[<0;10;5M\033[<32;11;5M\033[<0;11;5m")).containsExactly(drag);
        assertThat(decode("\033[M *%\033[M@+%\033[M#+%")).containsExactly(drag);
        assertThat(decode("\033[<35;1;1M")).containsExactly(new Mouse(Mouse.Action.MOVE, 0, 0));
    }

    @Test
    void aPasteHasNoEnterAndNoMoreThanALineCanHold() {
        assertThat(decode("\033[200~a1\r\rb2\033[201~")).containsExactly(new Text("a1  b2"));
        assertThat(decode("\033[200~" + "x".repeat(200_000) + "\033[201~\r"))
                .containsExactly(new Text("x".repeat(Input.MAX_LINE + 1)), Key.ENTER);
    }

    @Test
    void anUnmarkedPasteAnswersNothing() {
        assertThat(decode("a1\rb2\r" + PAUSE + "\r", true)).containsExactly(new Text("a1 b2 "), Key.ENTER);
        assertThat(decode("\r\r\r", true)).containsExactly(new Text("   "));
    }

    @Test
    void typingIsNotTakenForAnUnmarkedPaste() {
        assertThat(decode(String.join(PAUSE, "a", "1", "\r", "\033[A"), true))
                .containsExactly(new Text("a"), new Text("1"), Key.ENTER, Key.UP);
    }

    @Test
    void controlAndAltWithALetterOnWindowsIsNeitherASignalNorEscape() {
        for (char control = 0; control < ' '; control++) {
            assertThat(decode("\033" + control + PAUSE + "a", true))
                    .noneMatch(input -> input instanceof Input.Signal || input == Key.ESCAPE)
                    .endsWith(new Text("a"));
        }
        assertThat(decode("\003", true)).containsExactly(Input.Signal.INTERRUPT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\033]11;rgb:0000/0000/0000\007",
                "\033]11;rgb:00" + PAUSE + "00/0000/0000\033" + PAUSE + PAUSE + "\\",
                "\033P>|XTerm(379)\033\\",
                "\033P1$r0m\u009c",
                "\033_Gi=1;OK\033\\"
            })
    void aLateReplyFromTheTerminalIsDropped(String reply) {
        assertThat(decode("a" + reply + "1")).containsExactly(new Text("a"), new Text("1"));
    }

    @Test
    void whatOnlyStartsLikeAReplyLosesNoKey() {
        assertThat(decode("\033P" + PAUSE.repeat(2) + "a")).containsExactly(new Text("a"));
        assertThat(decode("\033]11;\003")).containsExactly(Input.Signal.INTERRUPT);
        assertThat(decode("\033]11;\033[A")).containsExactly(Key.UP);
        assertThat(decode("\033]11;" + PAUSE.repeat(11) + "a")).containsExactly(new Text("a"));
    }
}

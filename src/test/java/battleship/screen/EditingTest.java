package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Question;
import battleship.game.CharactersTest;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.screen.art.Canvas;
import battleship.screen.widget.InputLine;
import battleship.terminal.Input;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EditingTest {
    private final InputLine line = new InputLine();

    @ParameterizedTest
    @MethodSource(CharactersTest.COMPOUND)
    void aCharacterIsErasedCutAndDrawnWhole(String character) {
        line.edit(new Input.Text("a" + character + character));
        assertThat(line.tail(2 * TerminalText.width(character) - 1)).isEqualTo(character);
        line.edit(Input.Key.BACKSPACE);
        assertThat(line.text()).isEqualTo("a" + character);

        Canvas canvas = new Canvas(20, 1);
        assertThat(canvas.write(0, 0, line.text(), Ink.PLAIN)).isEqualTo(TerminalText.width(line.text()));
        assertThat(canvas.glyph(1, 0)).isEqualTo(character);
    }

    @ParameterizedTest
    @CsvSource({"c3 down, 'c3 '", "'a1 b2  ', 'a1 '", "word, ''", "'', ''"})
    void controlWErasesOneWord(String typed, String left) {
        line.edit(new Input.Text(typed));
        line.edit(Input.Key.ERASE_WORD);
        assertThat(line.text()).isEqualTo(left);
    }

    @Test
    void controlDLeavesOnlyFromAnEmptyLine() {
        Tester tester = Tester.inSmallBattle(new Size(5, 5), Turns.ALTERNATE);
        Question asked = tester.question();
        assertThat(tester.send(new Input.Text("c"), Input.Signal.CONTROL_D).question())
                .isEqualTo(asked);
        assertThat(tester.send(Input.Key.BACKSPACE, Input.Signal.CONTROL_D).question())
                .isNotEqualTo(asked);
    }

    @Test
    void controlDKeepsANameThatIsBeingTyped() {
        Tester tester = Tester.of(Tester.english()).click("Player 1");
        tester.send(new Input.Text("An"), Input.Signal.CONTROL_D, new Input.Text("n"));
        assertThat(tester.screen()).contains("Ann_");
    }
}

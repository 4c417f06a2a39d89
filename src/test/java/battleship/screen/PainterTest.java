package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import battleship.screen.art.Canvas;
import battleship.screen.art.Painter;
import battleship.terminal.Input;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.util.List;
import org.jline.builtins.ScreenTerminal;
import org.junit.jupiter.api.Test;

class PainterTest {
    @Test
    void sendsNothingForAnUnchangedFrameAndLittleForAMovedCursor() {
        Tester tester = Tester.inSmallBattle(new Size(10, 10), Turns.ALTERNATE).send(Input.Key.RIGHT);
        Painter painter = new Painter(Tester.COLOUR);
        String whole = painter.paint(tester.frame().canvas());
        assertThat(painter.paint(tester.send(Input.Key.OTHER).frame().canvas())).isEmpty();
        assertThat(painter.paint(tester.send(Input.Key.DOWN).frame().canvas()))
                .isNotEmpty()
                .hasSizeLessThan(whole.length() / 8)
                .doesNotContain("\n", "\033[2J", "\033[2K");
    }

    @Test
    void aTerminalThatIsSentOnlyTheChangesShowsEachFrame() {
        Tester tester = Tester.of(Tester.english().withName(Side.ONE, "Żółć"));
        Painter painter = new Painter(Tester.COLOUR);
        ScreenTerminal terminal = new ScreenTerminal(80, 24);
        for (String answer :
                List.of("y", "", "", "auto", "", "", "auto", "", "a1", "help", "b2", "menu", "resign", "y")) {
            terminal.write(painter.paint(tester.type(answer).frame().canvas()));
            assertThat(terminal.toString().replace("\0", "").lines().map(String::stripTrailing))
                    .containsExactlyElementsOf(tester.screen().lines().toList());
        }
    }

    @Test
    void anEmojiOrAChangedAccentIsSentWhole() {
        Painter painter = new Painter(new Style(Style.Colours.NONE, Style.Glyphs.PICTURES));
        Canvas before = new Canvas(8, 1);
        before.write(0, 0, "e\u0301🚢", Ink.PLAIN);
        painter.paint(before);
        Canvas after = new Canvas(8, 1);
        after.write(0, 0, "e\u0300🚤", Ink.PLAIN);
        assertThat(painter.paint(after)).isEqualTo("\033[1;1He\u0300\033[1;2H🚤\033[0m");
    }

    @Test
    void aNewPageIsErasedInsideTheUpdateThatDrawsIt() {
        Tester tester = Tester.of(Tester.english());
        String[] updates = (tester.takeOutput() + tester.resize(90, 30).takeOutput()).split("\033\\[\\?2026l");
        assertThat(updates)
                .filteredOn(update -> update.contains("\033[2K"))
                .hasSize(2)
                .allSatisfy(update -> {
                    assertThat(update.indexOf("\033[?2026h")).isBetween(0, update.indexOf("\033[2K"));
                    assertThat(update).contains("Hello");
                });
    }
}

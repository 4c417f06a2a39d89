package battleship.screen.widget;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Choice;
import battleship.screen.canvas.Area;
import battleship.screen.input.Control;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A prompt's numbered entries, as rows to choose from. A list that is too long follows the highlight. */
public final class ChoiceList {
    private ChoiceList() {}

    public static List<String> lines(Frame frame, boolean withValues) {
        List<List<String>> rows = new ArrayList<>();
        for (List<String> entry : new PromptText(frame.texts()).menu(frame.scene())) {
            rows.add(List.of(
                    frame.scene().prompt().numbers().get(rows.size()).toString(),
                    entry.get(0),
                    withValues ? entry.get(1) : ""));
        }
        return TextLayout.table(rows);
    }

    public static void draw(Frame frame, Area area, boolean withValues) {
        List<String> lines = lines(frame, withValues);
        List<Integer> numbers = frame.scene().prompt().numbers();
        int focused = IntStream.range(0, lines.size())
                .filter(i -> frame.isFocused(new Intent.Numeral(numbers.get(i))))
                .findFirst()
                .orElse(0);
        int top = new Scroll().topShowing(focused, area.height(), lines.size());
        for (int i = 0; i < lines.size(); i++) {
            Choice choice = frame.scene().prompt().choices().get(numbers.get(i) - 1);
            Intent pick = new Intent.Numeral(numbers.get(i));
            Area row = i < top ? Area.NONE : area.row(i - top);
            frame.entry(
                    new Control(Control.Kind.ENTRY, pick, row, pick, choice.stepped(-1), choice.stepped(1)),
                    lines.get(i),
                    Ink.PLAIN);
        }
        Scroll.drawBar(frame.canvas(), area.lastColumns(1), top, lines.size());
    }
}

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

/** A prompt's numbered entries, as rows to choose from. */
public final class ChoiceList {
    private ChoiceList() {}

    public static List<String> lines(Frame frame) {
        List<List<String>> rows = new ArrayList<>();
        for (List<String> entry : new PromptText(frame.texts()).menu(frame.scene())) {
            rows.add(List.of(String.valueOf(rows.size() + 1), entry.get(0), entry.get(1)));
        }
        return TextLayout.table(rows);
    }

    public static void draw(Frame frame, Area area) {
        List<String> lines = lines(frame);
        for (int i = 0; i < lines.size(); i++) {
            Choice choice = frame.scene().prompt().choices().get(i);
            Intent pick = new Intent.Numeral(i + 1);
            frame.entry(
                    new Control(Control.Kind.ENTRY, pick, area.row(i), pick, choice.stepped(-1), choice.stepped(1)),
                    lines.get(i),
                    Ink.PLAIN);
        }
    }
}

package battleship.screen;

import battleship.flow.intent.Intent;
import battleship.flow.settings.Option;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import java.util.ArrayList;
import java.util.List;

/** A prompt's numbered entries, as rows to choose from. */
final class MenuList {
    private MenuList() {}

    static List<String> lines(Frame frame) {
        List<List<String>> rows = new ArrayList<>();
        for (List<String> entry : new PromptText(frame.texts()).menu(frame.scene())) {
            rows.add(List.of(String.valueOf(rows.size() + 1), entry.get(0), entry.get(1)));
        }
        return TextLayout.table(rows);
    }

    static void draw(Frame frame, Area area) {
        List<String> lines = lines(frame);
        for (int i = 0; i < lines.size(); i++) {
            Enum<?> entry = frame.scene().prompt().menu().get(i);
            Intent less = entry instanceof Option option ? new Intent.Cycle(option, -1) : null;
            Intent more = entry instanceof Option option ? new Intent.Cycle(option, 1) : null;
            frame.entry(new Control(entry, area.row(i), new Intent.Numeral(i + 1), less, more), lines.get(i));
        }
    }
}

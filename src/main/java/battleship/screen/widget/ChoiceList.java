package battleship.screen.widget;

import battleship.flow.Intent;
import battleship.flow.scene.Choice;
import battleship.flow.settings.Setting;
import battleship.screen.art.Area;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A prompt's numbered entries, as rows to choose from. A list that is too long scrolls to the highlight. */
public final class ChoiceList {
    /** The columns that a row keeps for the highlight's arrow on its left and the scroll bar on its right. */
    private static final int MARGINS = 3;

    private ChoiceList() {}

    public static List<PromptText.Entry> entries(Frame frame) {
        return new PromptText(frame.texts()).menu(frame.scene());
    }

    /** The text of each row, at its full width. */
    public static List<String> lines(Frame frame, boolean withDetails) {
        List<PromptText.Entry> entries = entries(frame);
        return entries.stream()
                .map(entry -> line(frame, entry, entries, withDetails, Integer.MAX_VALUE))
                .toList();
    }

    /** Draws the whole menu, with a heading above each group. */
    public static void draw(Frame frame, Area area, boolean withDetails) {
        List<PromptText.Entry> entries = entries(frame);
        List<Consumer<Area>> rows = new ArrayList<>();
        int focused = 0;
        for (PromptText.Entry entry : entries) {
            if (!entry.heading().isEmpty()) {
                rows.add(row -> frame.canvas().write(row, entry.heading(), Ink.ACCENT));
            }
            focused = frame.isFocused(entry.choice().numeral()) ? rows.size() : focused;
            rows.add(row -> drawEntry(frame, row, entry, entries, withDetails));
        }
        Scroll scroll = new Scroll(area, 1, 0, rows.size()).showing(focused);
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).accept(scroll.areaOf(i));
        }
        scroll.drawBar(frame.canvas());
    }

    /** Draws one entry, aligned with the others in its list. On a setting, Left and Right change the value. */
    public static void drawEntry(
            Frame frame, Area row, PromptText.Entry entry, List<PromptText.Entry> list, boolean withDetail) {
        Choice choice = entry.choice();
        Intent less = choice.subject() instanceof Setting<?> setting ? new Intent.Cycle(setting, -1) : null;
        Intent more = choice.subject() instanceof Setting<?> setting ? new Intent.Cycle(setting, 1) : null;
        frame.entry(
                new Control(Control.Kind.ENTRY, choice.numeral(), row, choice.press(), less, more),
                line(frame, entry, list, withDetail, row.width() - MARGINS),
                Ink.PLAIN);
    }

    /**
     * The details are aligned in a column. A detail that would be cut off moves left, as far as the entry's name
     * allows.
     */
    private static String line(
            Frame frame, PromptText.Entry entry, List<PromptText.Entry> list, boolean withDetail, int width) {
        int digits = frame.scene().prompt().choices().size() < 10 ? 1 : 2;
        String number = TerminalText.pad(String.valueOf(entry.choice().number()), digits) + "  ";
        if (!withDetail || entry.detail().isEmpty()) {
            return number + entry.name();
        }
        int column =
                TerminalText.widest(list.stream().map(PromptText.Entry::name).toList()) + 2;
        int latest = width - number.length() - TerminalText.width(entry.detail());
        int start = Math.max(TerminalText.width(entry.name()) + 1, Math.min(column, latest));
        return number + TerminalText.pad(entry.name(), start) + entry.detail();
    }
}

package battleship.screen.widget;

import battleship.flow.intent.Command;
import battleship.screen.canvas.Area;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;

/** The question with what is being typed, the prompt's buttons, and the keys that work. */
public final class Footer {
    private static final String BETWEEN_KEYS = " · ";

    private Footer() {}

    public static void question(Frame frame, Area row) {
        String question = new PromptText(frame.texts()).question(frame.scene().prompt());
        String typed = frame.interaction().line().tail(row.width() * 2 / 3);
        Area rest = frame.canvas()
                .write(row, TextLayout.fit(question, row.width() - TextLayout.width(typed) - 2) + " ", frame.accent());
        frame.canvas().write(rest, typed + "_", Ink.STRONG);
    }

    /** The last buttons give way where there is no room. Their words can still be typed. */
    public static void buttons(Frame frame, Area area) {
        Area row = area.row(0);
        int x = row.x();
        for (Command command : frame.scene().prompt().buttons()) {
            if (x + TextLayout.width(frame.label(command)) + 2 > row.right()) {
                row = area.row(row.y() - area.y() + 1);
                x = row.x();
            }
            if (row.height() > 0) {
                x = frame.button(x, row.y(), command) + 1;
            }
        }
    }

    /** An area of several rows has a key on each; a single row has those that fit. */
    public static void keys(Frame frame, Area area, String advice) {
        List<String> lines = new ArrayList<>(List.of(advice.split(BETWEEN_KEYS, 0)));
        while (area.height() == 1 && lines.size() > 1) {
            String both = lines.get(0) + BETWEEN_KEYS + lines.remove(1);
            lines.set(0, TextLayout.width(both) <= area.width() ? both : lines.get(0));
        }
        for (int i = 0; i < lines.size(); i++) {
            frame.canvas().write(area.row(i), lines.get(i), Ink.FAINT);
        }
    }
}

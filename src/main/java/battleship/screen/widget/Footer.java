package battleship.screen.widget;

import battleship.flow.intent.Command;
import battleship.screen.canvas.Area;
import battleship.screen.input.InputLine;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;

/** The question with what is being typed, the prompt's buttons, and the keys that work. */
public final class Footer {
    private static final String BETWEEN_KEYS = " · ";

    private Footer() {}

    private static final int ROOM_TO_TYPE = 5;

    public static boolean fits(Frame frame, Area row) {
        return TextLayout.width(wording(frame)) + ROOM_TO_TYPE <= row.width();
    }

    private static String wording(Frame frame) {
        return new PromptText(frame.texts()).question(frame.scene().prompt());
    }

    /** On one row, or on two if it is given them. */
    public static void question(Frame frame, Area area, InputLine line) {
        Area row = area.lastRows(1);
        String question = wording(frame);
        if (area.height() > 1) {
            String first =
                    TextLayout.wrap(question, area.width() - ROOM_TO_TYPE).get(0);
            frame.canvas().fill(area.row(0), " ", Ink.PLAIN);
            frame.canvas().write(area, first, frame.accent());
            question = question.substring(first.length()).strip();
        }
        String typed = line.tail(row.width() * 2 / 3);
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

package battleship.screen;

import battleship.flow.intent.Command;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;

/** The last three rows: the question with what is being typed, the buttons, and the keys that work. */
final class Footer {
    /** The buttons that give way in a narrow window, first to last. Their words can still be typed. */
    private static final List<Command> DISPENSABLE = List.of(
            Command.RESIGN,
            Command.HELP,
            Command.QUIT,
            Command.HEAT,
            Command.FIRST,
            Command.BACK,
            Command.HINT,
            Command.NEW);

    private Footer() {}

    static void draw(Frame frame, Area area) {
        question(frame, area.row(0));
        if (frame.desk().report() == null && !Dialogs.isModal(frame.scene().question())) {
            buttons(frame, area.row(1));
        }
        frame.canvas().write(area.row(2), frame.advice("keys." + keys(frame.desk())), Ink.FAINT);
    }

    private static void question(Frame frame, Area row) {
        String question = new PromptText(frame.texts()).question(frame.scene().prompt());
        String typed = frame.desk().input().tail(row.width() * 2 / 3);
        String shown = TextLayout.fit(question, row.width() - TextLayout.width(typed) - 2);
        int x = frame.canvas().write(row.x(), row.y(), shown + " ", Ink.STRONG);
        x = frame.canvas().write(x, row.y(), typed, Ink.ACCENT);
        frame.canvas().write(x, row.y(), "_", Ink.ACCENT);
    }

    private static void buttons(Frame frame, Area row) {
        List<Command> commands = new ArrayList<>(frame.scene().prompt().buttons());
        for (Command spare : DISPENSABLE) {
            if (width(frame, commands) > row.width()
                    && spare != Mode.firstFocus(frame.scene().prompt())) {
                commands.remove(spare);
            }
        }
        int x = row.x();
        for (Command command : commands) {
            x = frame.button(x, row.y(), label(frame, command), command) + 1;
        }
    }

    

    private static int width(Frame frame, List<Command> commands) {
        int width = -1;
        for (Command command : commands) {
            width += TextLayout.width(label(frame, command)) + 3;
        }
        return width;
    }

    static String label(Frame frame, Command command) {
        return new PromptText(frame.texts()).button(frame.scene().question(), command);
    }

    private static String keys(Desk desk) {
        Question question = desk.scene().question();
        if (!desk.input().isEmpty()) {
            return "typing";
        }
        if (desk.report() != null) {
            return "report";
        }
        boolean onOcean = desk.focus() == null;
        boolean adjustable = question == Question.WELCOME
                || question == Question.OPTIONS
                || desk.scene().view() instanceof View.Ships;
        return switch (desk.mode()) {
            case CHOOSE -> adjustable ? "adjust" : question.isCurtain() ? "curtain" : "choose";
            case SIZE -> "size";
            case PLACE -> onOcean ? "place" : "buttons";
            case AIM -> !onOcean ? "buttons" : question.name();
            case SURVEY -> onOcean ? "browse" : "survey";
            case REPLAY -> "replay";
        };
    }
}

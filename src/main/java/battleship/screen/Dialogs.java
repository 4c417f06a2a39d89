package battleship.screen;

import battleship.flow.intent.Command;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;

/** What is drawn over the page: the player menu, confirmations, the curtain between players, and reports. */
final class Dialogs {
    private static final int TEXT_WIDTH = 72;
    private static final int MARGIN = 3;

    private Dialogs() {}

    static boolean isModal(Question question) {
        return question.isDialog() || question.isCurtain();
    }

    static void draw(Frame frame, Area room) {
        Notice.Report report = frame.desk().report();
        Question question = frame.scene().question();
        if (report == null && !isModal(question)) {
            return;
        }
        frame.controls().clear();
        frame.grids().clear();
        if (report != null) {
            report(frame, room, new NoticeText(frame.texts()).tell(report));
        } else if (question == Question.MENU) {
            menu(frame, room);
        } else {
            question(frame, room);
        }
    }

    private static void report(Frame frame, Area room, List<String> paragraphs) {
        Area inside = text(frame, room, paragraphs.get(0), paragraphs.subList(1, paragraphs.size()));
        frame.canvas()
                .centre(inside.below(inside.height() - 1), "[" + frame.texts().say("button.close") + "]", Ink.CHOSEN);
    }

    private static void menu(Frame frame, Area room) {
        List<String> entries = MenuList.lines(frame);
        Area box = room.centre(TextLayout.widest(entries) + 2 * MARGIN + 2, entries.size() + 5);
        Area inside = frame.canvas().box(box, frame.texts().say("screen.menu"), true);
        MenuList.draw(frame, inside.inset(1, 1));
        buttons(frame, inside, List.of(Command.BACK));
    }

    private static void question(Frame frame, Area room) {
        PromptText prompts = new PromptText(frame.texts());
        Prompt prompt = frame.scene().prompt();
        boolean curtain = prompt.question().isCurtain();
        List<String> paragraphs =
                curtain ? List.of(prompts.advice(prompt), prompts.question(prompt)) : List.of(prompts.question(prompt));
        Area inside = text(frame, room, curtain ? frame.texts().say("screen.secret") : "", paragraphs);
        buttons(frame, inside, prompt.buttons());
    }

    /** A box of text with its last row left free; returns its inside. */
    private static Area text(Frame frame, Area room, String title, List<String> paragraphs) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : paragraphs) {
            lines.addAll(TextLayout.wrap(paragraph, Math.min(TEXT_WIDTH, room.width() - 2 * MARGIN)));
        }
        Area box =
                room.centre(Math.max(TextLayout.widest(lines), TextLayout.width(title)) + 2 * MARGIN, lines.size() + 5);
        Area inside = frame.canvas().box(box, title, true);
        int top = inside.height() > lines.size() + 1 ? 1 : 0;
        Area body = inside.inset(MARGIN - 1, 0).top(inside.height() - 1).below(top);
        for (int i = 0; i < lines.size(); i++) {
            frame.canvas().write(body.below(i), lines.get(i), Ink.PLAIN);
        }
        return inside;
    }

    private static void buttons(Frame frame, Area inside, List<Command> commands) {
        int width = commands.stream()
                        .mapToInt(command -> TextLayout.width(Footer.label(frame, command)) + 4)
                        .sum()
                - 2;
        int x = inside.centre(width, 1).x();
        for (Command command : commands) {
            x = frame.button(x, inside.bottom() - 1, Footer.label(frame, command), command) + 2;
        }
    }
}

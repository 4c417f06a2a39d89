package battleship.screen;

import battleship.flow.intent.Intent;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.theme.Ink;
import java.util.List;

/** The welcome screen, and the options behind it. */
record LobbyPage(Frame frame) {
    private static final List<Setting<?>> AT_HAND = List.of(Setting.OPPONENT, Setting.RULES, Setting.LANGUAGE);
    private static final int WELCOME_ROWS = 9;
    private static final int LABEL_WIDTH = 16;
    private static final int STEPPER_WIDTH = 30;
    private static final int OPTIONS_WIDTH = 76;

    void draw(Area body) {
        if (frame.scene().question() == Question.WELCOME) {
            welcome(body);
        } else {
            options(body);
        }
    }

    private void welcome(Area body) {
        Canvas canvas = frame.canvas();
        PromptText prompts = new PromptText(frame.texts());
        boolean roomForShip = body.height() >= Logo.TITLE_ROWS + Logo.SHIP_ROWS + WELCOME_ROWS + 2;
        int logoRows = Logo.TITLE_ROWS + (roomForShip ? Logo.SHIP_ROWS : 0) + 1;
        Area page = body.below(1).centre(body.width(), logoRows + WELCOME_ROWS);
        Logo.title(frame, page);
        if (roomForShip) {
            Logo.ship(frame, page.below(Logo.TITLE_ROWS));
        }
        Area rest = page.below(logoRows);
        canvas.centre(rest, frame.texts().say("greeting"), Ink.STRONG);
        Settings settings = frame.scene().settings();
        for (int i = 0; i < AT_HAND.size(); i++) {
            option(AT_HAND.get(i), rest.row(2 + i).centre(LABEL_WIDTH + STEPPER_WIDTH, 1));
        }
        canvas.centre(rest.below(6), prompts.rules(settings.rules()), Ink.FAINT);
        canvas.centre(rest.below(7), prompts.aids(settings.aidsInForce()), Ink.ERROR);
        UnfinishedGame unfinished = ((View.Welcome) frame.scene().view()).unfinished();
        if (unfinished != null) {
            canvas.centre(rest.below(8), prompts.unfinished(unfinished), Ink.GOOD);
        }
    }

    private void option(Setting<?> option, Area row) {
        Intent less = new Intent.Cycle(option, -1);
        Intent more = new Intent.Cycle(option, 1);
        frame.entry(
                new Control(option, row, more, less, more),
                TextLayout.capitalise(frame.texts().name(option)));
        String value = new PromptText(frame.texts()).value(option, frame.scene().settings());
        frame.stepper(new Area(row.x() + LABEL_WIDTH, row.y(), STEPPER_WIDTH, 1), value, less, more);
    }

    private void options(Area body) {
        Prompt prompt = frame.scene().prompt();
        boolean naming = prompt.question() == Question.NAME;
        String title = prompt.question() == Question.OPTIONS
                ? frame.texts().say("screen.options")
                : TextLayout.capitalise(frame.texts()
                        .name(naming ? Setting.NAMES : prompt.facts().get(0)));
        Area box = body.centre(OPTIONS_WIDTH, Math.max(1, prompt.choices().size()) + 4);
        Area inside = frame.canvas().box(box, title, true).inset(1, 1);
        if (naming) {
            frame.canvas()
                    .centre(inside, new PromptText(frame.texts()).value(Setting.NAMES, frame.scene().settings()), Ink.STRONG);
        }
        MenuList.draw(frame, inside);
        frame.canvas()
                .centre(
                        body.below(box.bottom() - body.y()),
                        new PromptText(frame.texts()).rules(frame.scene().settings().rules()),
                        Ink.FAINT);
    }
}

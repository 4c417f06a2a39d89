package battleship.plain;

import battleship.flow.Notice;
import battleship.flow.Scene;
import battleship.flow.View;
import battleship.terminal.Ink;
import battleship.terminal.Symbols;
import battleship.text.Narrator;
import battleship.text.Prompts;
import battleship.text.Typeset;
import battleship.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Writes on a page what stands above a scene's question: its news, its view and the ways to answer. */
record SceneText(Page page, Scene scene, boolean speech) {
    private static final int TALL_BOARD = 14;

    private Words words() {
        return Words.of(scene.language());
    }

    /** Problems are told last, next to the question that they send the player back to. */
    void tell(boolean viewIsNew) {
        ViewText view = new ViewText(page, words(), speech);
        // Above tall boards, the news would have scrolled away before it was read.
        boolean newsLast = !speech
                && scene.view() instanceof View.Battle battle
                && battle.table().rules().size().height() > TALL_BOARD;
        if (!newsLast) {
            notices(false);
        }
        if (viewIsNew && !scene.question().isAside() && scene.report() == null) {
            view.write(scene);
        }
        if (scene.view() instanceof View.Battle battle && needsLegend()) {
            view.legend(battle.table());
        }
        if (newsLast) {
            notices(false);
        }
        notices(true);
    }

    private boolean needsLegend() {
        return scene.notices().contains(Notice.News.BATTLE_BEGINS)
                || scene.notices().contains(Notice.News.RESUMED)
                || scene.report() instanceof Notice.Help;
    }

    private void notices(boolean problems) {
        for (Notice notice : scene.notices()) {
            if ((notice instanceof Notice.Problem) == problems) {
                for (String paragraph : new Narrator(words()).tell(notice)) {
                    page.say(paragraph, Symbols.inkOf(notice));
                }
            }
        }
    }

    void menu() {
        List<List<String>> menu = new ArrayList<>();
        for (List<String> entry : new Prompts(words()).menu(scene)) {
            menu.add(List.of("", String.valueOf(menu.size() + 1), entry.get(0), entry.get(1)));
        }
        if (scene.report() != null) {
            page.gap();
        }
        page.sayAll(Typeset.table(menu));
    }

    void advice() {
        page.say(new Prompts(words()).advice(scene.prompt()), Ink.FAINT);
        page.say(words().say("commands", scene.prompt().commands()), Ink.FAINT);
    }
}

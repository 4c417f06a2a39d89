package battleship.plain;

import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Symbols;
import java.util.ArrayList;
import java.util.List;

/** Writes on a page what stands above a scene's question: its news, its view and the ways to answer. */
record SceneText(TextPage page, Scene scene, boolean speech) {
    private static final int TALL_BOARD = 14;

    private Translations texts() {
        return Translations.of(scene.language());
    }

    /** Problems are told last, next to the question that they send the player back to. */
    void tell(boolean viewIsNew) {
        ViewText view = new ViewText(page, texts(), speech);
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
                for (String paragraph : new NoticeText(texts()).tell(notice)) {
                    page.say(paragraph, Symbols.inkOf(notice));
                }
            }
        }
    }

    void menu() {
        List<List<String>> menu = new ArrayList<>();
        for (List<String> entry : new PromptText(texts()).menu(scene)) {
            menu.add(List.of("", String.valueOf(menu.size() + 1), entry.get(0), entry.get(1)));
        }
        if (scene.report() != null) {
            page.gap();
        }
        page.sayAll(TextLayout.table(menu));
    }

    void advice() {
        page.say(new PromptText(texts()).advice(scene.prompt()), Ink.FAINT);
        page.say(texts().say("commands", scene.prompt().commands()), Ink.FAINT);
    }
}

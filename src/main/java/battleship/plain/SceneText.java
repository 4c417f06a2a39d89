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
                && battle.boards().rules().size().height() > TALL_BOARD;
        if (!newsLast) {
            notices(false);
        }
        if (viewIsNew && !scene.question().isDialog() && scene.report() == null) {
            scene.view().accept(view);
        }
        if (scene.view() instanceof View.Battle battle && needsLegend()) {
            view.legend(battle.boards());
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
                tell(notice); }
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

private void tell(Notice notice) { List<String> paragraphs = new NoticeText(texts()).tell(notice);
for (int i = 0; i < paragraphs.size(); i++) { if (notice instanceof Notice.SavedForLater && i > 0) {
// A command that is folded cannot be pasted.
page.draw(List.of(paragraphs.get(i))); } else { page.say(paragraphs.get(i), Symbols.inkOf(notice)); } } }
}

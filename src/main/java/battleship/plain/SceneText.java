package battleship.plain;

import battleship.flow.scene.Invitation;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;

/** Writes on a page what stands above a scene's question: its news, its view and the ways to answer. */
record SceneText(TextPage page, Scene scene) {

    private static final int TALL_BOARD = 14;

    /** An ocean's letters and title, the advice, the commands and the question. */
    private static final int ROWS_BESIDE_HELP_AND_OCEAN = 5;

    /** What may be typed, and what Enter does. */
    static String advice(Scene scene) {
        Translations texts = Translations.of(scene.language());
        boolean returning =
                scene.question() == Question.WELCOME && scene.settings().isReturning();
        return returning ? texts.say("how.returning") : new PromptText(texts).advice(scene.prompt());
    }

    private Translations texts() {
        return Translations.of(scene.language());
    }

    /** Problems are told last, next to the question that they send the player back to. */
    void tell(boolean viewIsNew) {
        List<Notice> news = scene.notices().stream()
                .filter(notice -> !(notice instanceof Notice.Problem))
                .toList();
        boolean newsLast = newsWouldScrollAway();
        if (!newsLast) {
            tell(news);
        }
        // A report pushes the oceans up, so they are drawn again where the question needs them.
        boolean redrawn = scene.report() == null
                ? viewIsNew || wasLookedAt()
                : scene.view() instanceof View.Battle || scene.view() instanceof View.Placement;
        if (redrawn && !scene.question().isDialog()) {
            scene.view().accept(new ViewText(page, texts(), false));
        }
        if (scene.view() instanceof View.Battle battle && needsLegend()) {
            new OceansText(page, texts()).legend(battle.boards());
        }
        if (newsLast) {
            tell(news);
        }
        tell(scene.notices(Notice.Problem.class));
    }

    private void tell(List<? extends Notice> notices) {
        notices.forEach(notice -> page.tell(notice, texts()));
    }

    private boolean wasLookedAt() {
        return !scene.notices(Notice.Known.class).isEmpty();
    }

    /** Whether the news must follow the oceans to be seen. A secret page cannot even be scrolled back. */
    private boolean newsWouldScrollAway() {
        if (!(scene.view() instanceof View.WithBoards view) || scene.question().isDialog()) {
            return false;
        }
        int height = view.boards().rules().size().height();
        if (scene.report() instanceof Notice.Help help) {
            int helpRows = new NoticeText(texts()).tell(help).size() + 2;
            return view.isSecret() && helpRows + height + ROWS_BESIDE_HELP_AND_OCEAN > page.rows();
        }
        return scene.report() != null || wasLookedAt() || (view instanceof View.Battle && height > TALL_BOARD);
    }

    private boolean needsLegend() {
        return scene.notices().contains(Notice.News.BATTLE_BEGINS)
                || scene.notices().contains(Notice.News.RESUMED)
                || scene.report() instanceof Notice.Help;
    }

    /** The line to pass on stands alone and unfolded, so that it can be copied. */
    void invitation() {
        Invitation invitation = scene.invitation();
        if (invitation != null) {
            page.say(texts().say("invitation.title"), Ink.PLAIN);
            page.draw(List.of(page.style().paint(invitation.command(), Ink.ACCENT)));
            page.say(texts().say("invitation.key", invitation.fingerprint()), Ink.FAINT);
            page.say(invitation.offline() ? texts().say("invitation.offline") : "", Ink.ERROR);
        }
    }

    void waysToAnswer() {
        List<List<String>> menu = new ArrayList<>();
        for (List<String> entry : new PromptText(texts()).menu(scene)) {
            menu.add(List.of("", String.valueOf(menu.size() + 1), entry.get(0), entry.get(1)));
        }
        if (scene.report() != null) {
            page.gap();
        }
        page.sayAll(TextLayout.table(menu));
        page.say(advice(scene), Ink.FAINT);
        page.say(texts().say("commands", scene.prompt().commands()), Ink.FAINT);
    }
}

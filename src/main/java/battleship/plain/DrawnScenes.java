package battleship.plain;

import battleship.flow.scene.Notice;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.plain.io.LineDevice;
import battleship.text.NoticeText;
import battleship.text.PromptText;
import battleship.text.TextLayout;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.ProgressMeter;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes scenes for the eye: the news, the view with its oceans and tables, and the ways to answer. */
record DrawnScenes(LineDevice device, Style style) implements SceneWriter {
    private static final int TALL_BOARD = 14;

    /** An ocean's letters and title, the advice, the commands and the question. */
    private static final int ROWS_BESIDE_HELP_AND_OCEAN = 5;

    @Override
    public List<String> write(Scene scene, @Nullable Scene before, boolean asking, String warning) {
        TextPage page = new TextPage(style, Translations.of(scene.language()), device.columns(), device.rows());
        page.say(warning, Ink.FAINT);
        boolean erased = scene.view().isSecret() && device.canErase();
        tell(page, scene, erased || before == null || before.view() != scene.view());
        if (asking) {
            page.invite(scene.invitation());
            waysToAnswer(page, scene);
        }
        return page.lines();
    }

    @Override
    public String progress(int done, int total) {
        return ProgressMeter.bar(done, total);
    }

    /** Problems are told last, next to the question that they send the player back to. */
    private static void tell(TextPage page, Scene scene, boolean viewIsNew) {
        List<Notice> news = scene.notices().stream()
                .filter(notice -> !(notice instanceof Notice.Problem))
                .toList();
        boolean newsLast = newsWouldScrollAway(page, scene);
        if (!newsLast) {
            news.forEach(page::tell);
        }
        // A report pushes the oceans up, so they are drawn again where the question needs them.
        boolean redrawn = scene.report() == null
                ? viewIsNew || wasLookedAt(scene)
                : scene.view() instanceof View.Battle || scene.view() instanceof View.Placement;
        if (redrawn && !scene.question().isDialog()) {
            scene.view().accept(new DrawnViews(page));
        }
        if (scene.view() instanceof View.Battle battle && needsLegend(scene)) {
            new OceansText(page).legend(battle.boards());
        }
        if (newsLast) {
            news.forEach(page::tell);
        }
        scene.notices(Notice.Problem.class).forEach(page::tell);
    }

    private static boolean wasLookedAt(Scene scene) {
        return !scene.notices(Notice.Known.class).isEmpty();
    }

    /** Whether the news must follow the oceans to be seen. A secret page cannot even be scrolled back. */
    private static boolean newsWouldScrollAway(TextPage page, Scene scene) {
        if (!(scene.view() instanceof View.WithBoards view) || scene.question().isDialog()) {
            return false;
        }
        int height = view.boards().rules().size().height();
        if (scene.report() instanceof Notice.Help help) {
            int helpRows = new NoticeText(page.texts()).tell(help).size() + 2;
            return view.isSecret() && helpRows + height + ROWS_BESIDE_HELP_AND_OCEAN > page.rows();
        }
        return scene.report() != null || wasLookedAt(scene) || (view instanceof View.Battle && height > TALL_BOARD);
    }

    private static boolean needsLegend(Scene scene) {
        return scene.notices().contains(Notice.News.BATTLE_BEGINS)
                || scene.notices().contains(Notice.News.RESUMED)
                || scene.report() instanceof Notice.Help;
    }

    private static void waysToAnswer(TextPage page, Scene scene) {
        List<List<String>> menu = new ArrayList<>();
        for (List<String> entry : new PromptText(page.texts()).menu(scene)) {
            menu.add(List.of("", String.valueOf(menu.size() + 1), entry.get(0), entry.get(1)));
        }
        if (scene.report() != null) {
            page.gap();
        }
        page.sayAll(TextLayout.table(menu));
        page.say(SceneWriter.advice(scene), Ink.FAINT);
        page.say(page.texts().say("commands", scene.prompt().commands()), Ink.FAINT);
    }
}

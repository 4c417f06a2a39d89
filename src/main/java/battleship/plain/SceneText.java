package battleship.plain;

import battleship.flow.Command;
import battleship.flow.report.Block;
import battleship.flow.report.EndingReport;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.UnfinishedGame;
import battleship.flow.scene.View;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.text.HistoryText;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the lines above a scene's question. This class has the parts that line mode and speech share. */
abstract sealed class SceneText permits DrawnScene, SpokenScene {
    final TextPage page;
    final Translations texts;
    final Scene scene;
    /** The scene that was printed before this one. */
    final @Nullable Scene before;

    SceneText(TextPage page, Scene scene, @Nullable Scene before) {
        this.page = page;
        this.texts = page.texts;
        this.scene = scene;
        this.before = before;
    }

    /**
     * Returns the lines to print.
     *
     * @param asking whether the question will follow, in which case the ways to answer are listed
     * @param warning a sentence to print first, or an empty string
     */
    abstract List<String> write(boolean asking, String warning);

    /** The invitation is printed in full the first time, and again with a report such as the help. */
    boolean tellsWholeInvitation() {
        return before == null || before.invitation() == null || scene.report() != null;
    }

    /** Says what may be typed, and what Enter does. */
    void explainAnswers() {
        boolean returning =
                scene.question() == Question.WELCOME && scene.settings().isReturning();
        page.say(returning ? texts.say("how.returning") : new PromptText(texts).advice(scene.prompt()), Ink.FAINT);
    }

    /** Writes the text of a view. The subclasses add the oceans, and some views have no text. */
    void describe(View view) {
        if (view instanceof View.Welcome welcome) {
            greet(welcome);
        } else if (view instanceof View.Options options && options.asked() != null) {
            page.say(texts.sayIfWorded("explain." + options.asked().key()).orElse(""), Ink.PLAIN);
        } else if (view instanceof View.Ships ships && ships.counting() == null) {
            page.say(new PromptText(texts).sonarOffer(ships.offered()), Ink.STRONG);
        } else if (view instanceof View.SavedGames games) {
            listGames(games);
        } else if (view instanceof View.Reading reading) {
            page.write(reading.report().blocks(texts));
        } else if (view instanceof View.Ending ending) {
            page.write(new EndingReport(texts, ending).blocks());
            page.say(new PromptText(texts).aids(ending.boards().aids()), Ink.ERROR);
        } else if (view instanceof View.OfReview) {
            new ReviewLines(page, texts).write(scene);
        }
    }

    private void greet(View.Welcome welcome) {
        PromptText prompts = new PromptText(texts);
        Settings settings = welcome.settings();
        page.say(texts.say("title"), Ink.ACCENT);
        page.say(texts.say("greeting"), Ink.STRONG);
        List<List<String>> rows = new ArrayList<>();
        if (!welcome.guest()) {
            rows.add(settingRow(Setting.OPPONENT, settings));
            rows.add(List.of("", prompts.aboutOpponent(settings)));
        }
        for (Setting<?> setting : List.of(Setting.NAMES, Setting.LANGUAGE, Setting.RULES)) {
            rows.add(settingRow(setting, settings));
        }
        rows.add(List.of("", prompts.rules(settings)));
        page.write(List.of(new Block.Table(rows)));
        page.say(prompts.aids(settings.aidsInForce()), Ink.ERROR);
        UnfinishedGame unfinished = welcome.unfinished();
        if (unfinished != null) {
            String how = unfinished.match().isOn() ? "unfinished.match.how" : "unfinished.how";
            page.say(prompts.unfinished(unfinished) + " " + texts.say(how, Command.RESUME), Ink.GOOD);
        }
    }

    private List<String> settingRow(Setting<?> setting, Settings settings) {
        return List.of(TerminalText.capitalise(texts.name(setting)), new PromptText(texts).value(setting, settings));
    }

    private void listGames(View.SavedGames view) {
        HistoryText history = new HistoryText(texts);
        if (view.numbersOnPage().isEmpty()) {
            page.say(texts.say("games.none"), Ink.STRONG);
        } else {
            String key = view.pages() > 1 ? "games.page" : "games.count";
            page.say(texts.say(key, view.list().games().size(), view.page(), view.pages()), Ink.ACCENT);
            if (page.spoken) {
                view.numbersOnPage().forEach(number -> page.say(history.describe(view.list(), number), Ink.PLAIN));
            } else {
                page.write(List.of(history.table(view.list(), view.numbersOnPage())));
            }
        }
        if (view.page() == 1) {
            view.list().unreadable().forEach(bad -> page.say(history.unreadable(bad), Ink.ERROR));
        }
    }
}

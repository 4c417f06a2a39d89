package battleship.plain;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.record.library.SavedGame;
import battleship.text.PromptText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Style;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes scenes for a screen reader. A listener cannot skip a line, so this remembers what was heard and says it once. */
final class SpokenScenes implements SceneWriter {
    /** What the views need to remember from one scene to the next. */
    static final class Heard {
        private final Set<String> sentences = new HashSet<>();
        private List<SavedGame> games = List.of();

        void sayOnce(TextPage page, String sentence) {
            page.say(sentences.add(sentence) ? sentence : "", Ink.FAINT);
        }

        /** Tells whether they differ from the games listed last. */
        boolean replaceGames(List<SavedGame> listed) {
            boolean changed = !listed.equals(games);
            games = listed;
            return changed;
        }
    }

    private final Style style;
    private final Heard heard = new Heard();
    private final Set<Question> advised = EnumSet.noneOf(Question.class);
    private final Set<Command> commandsHeard = EnumSet.noneOf(Command.class);
    private List<String> optionsHeard = List.of();

    SpokenScenes(Style style) {
        this.style = style;
    }

    @Override
    public List<String> write(Scene scene, @Nullable Scene before, boolean asking, String warning) {
        // A screen reader pauses at the end of each line, so its sentences are not folded.
        TextPage page = new TextPage(style, Translations.of(scene.language()), Integer.MAX_VALUE, Integer.MAX_VALUE);
        heard.sayOnce(page, warning);
        if (before == null || before.invitation() == null || scene.report() != null) {
            page.invite(scene.invitation());
        }
        scene.notices().forEach(page::tell);
        View previous = before == null ? null : before.view();
        boolean isNew = previous == null
                || (previous != scene.view() && !scene.question().isDialog());
        // The other terminal's shots also land while a dialog covers the battle.
        if (isNew || scene.view() instanceof View.Battle) {
            scene.view().accept(new SpokenViews(page, scene, previous, heard));
        }
        if (asking) {
            menu(page, scene, before == null || before.question() != scene.question());
            advice(page, scene);
        }
        return page.lines();
    }

    @Override
    public String progress(int done, int total) {
        return 100 * done / total + " %";
    }

    @Override
    public Intent meaningOf(Intent answer) {
        return answer == Command.BOARD ? Command.LOOK : answer;
    }

    /** A menu is read when it opens. Coming back to the options, only what has changed is read. */
    private void menu(TextPage page, Scene scene, boolean opened) {
        boolean wantsHelp = scene.report() instanceof Notice.Help;
        if (wantsHelp || !(scene.view() instanceof View.Options)) {
            optionsHeard = List.of();
        }
        List<String> lines = new ArrayList<>();
        for (List<String> entry : new PromptText(page.texts()).menu(scene)) {
            String words = entry.get(1).isEmpty() ? entry.get(0) : entry.get(0) + ", " + entry.get(1);
            lines.add(page.texts().say("speech.entry", lines.size() + 1, words));
        }
        if (scene.question() == Question.OPTIONS) {
            page.sayAll(
                    lines.stream().filter(line -> !optionsHeard.contains(line)).toList());
            optionsHeard = lines;
        } else if (opened || wantsHelp) {
            page.sayAll(lines);
        }
    }

    private void advice(TextPage page, Scene scene) {

        if (advised.add(scene.question())) {
            page.say(SceneWriter.advice(scene), Ink.FAINT);
        }
        String key = commandsHeard.isEmpty() ? "commands" : "speech.commands";
        List<Command> unheard =
                scene.prompt().commands().stream().filter(commandsHeard::add).toList();
        if (!unheard.isEmpty()) {
            page.say(page.texts().say(key, unheard), Ink.FAINT);
        }
    }
}

package battleship.plain;

import battleship.flow.intent.Command;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Ship;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.Volley;
import battleship.record.library.SavedGame;
import battleship.text.PromptText;
import battleship.text.SpokenBoard;
import battleship.text.Translations;
import battleship.theme.Ink;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes scenes for a screen reader. A listener cannot skip a line, so this remembers what was heard and says it once. */
final class SpokenScenes {

    private final Set<Question> advised = EnumSet.noneOf(Question.class);
    private final Set<String> adviceHeard = new HashSet<>();
    private final Set<Command> commandsHeard = EnumSet.noneOf(Command.class);
    private final Set<String> optionsHeard = new HashSet<>();
    private List<SavedGame> gamesHeard = List.of();
    private @Nullable Scene before;

    void write(TextPage page, Scene scene, boolean asking) {
        Translations texts = Translations.of(scene.language());
        if (scene.view() instanceof View.Battle battle) {
            battle(page, scene, battle.boards());
        } else {
            scene.notices().forEach(notice -> page.tell(notice, texts));
            if (before == null
                    || (before.view() != scene.view() && !scene.question().isDialog())) {
                view(page, scene, texts);
            }
        }
        if (asking) {
            menu(page, scene, texts);
            advice(page, scene, texts);
        }
        before = scene;
    }

    private void view(TextPage page, Scene scene, Translations texts) {
        View previous = before == null ? null : before.view();
        if (scene.view() instanceof View.Placement placement) {
            // The listener knows the places that they named themselves.
            List<Ship> drawn = placement.fleet().ships().stream()
                    .filter(ship -> !wasShown(ship, previous))
                    .toList();
            page.sayAll(placement.next() == null ? new SpokenBoard(texts).places(drawn) : List.of());
        } else if (scene.view() instanceof View.OwnFleet own) {
            page.sayAll(new SpokenBoard(texts).damage(own.boards().focused()));
        } else if (scene.view() instanceof View.SavedGames games) {
            List<SavedGame> listed =
                    games.numbersOnPage().stream().map(games::game).toList();
            if (previous instanceof View.Welcome || !listed.equals(gamesHeard)) {
                games.accept(new ViewText(page, texts, true));
            }
            gamesHeard = listed;
        } else if (scene.view() instanceof View.Ending) {
            if (!(previous instanceof View.Ending || previous instanceof View.OfReview)) {
                scene.view().accept(new ViewText(page, texts, true));
            }
        } else if (scene.notices().contains(Notice.News.LAST_MISTAKE)) {
            page.say(texts.say("coach.next", Command.MISTAKE, Command.ADVICE), Ink.PLAIN);
        } else if (previous == null || !(scene.view() instanceof View.Welcome)) {
            scene.view().accept(new ViewText(page, texts, true));
        }
    }

    private static boolean wasShown(Ship ship, @Nullable View view) {
        return view instanceof View.Placement placement
                && placement.boards().focused().shipAt(ship.origin()).equals(Optional.of(ship));
    }

    /** What has happened comes first, and then whose turn that makes it. */
    private void battle(TextPage page, Scene scene, Boards boards) {
        Translations texts = Translations.of(scene.language());
        List<Notice> notices = withLastVolley(scene, boards);
        notices.forEach(notice -> page.tell(notice, texts));
        List<Notice.Fired> volleys = scene.notices(Notice.Fired.class);
        volleys.stream()
                .filter(fired -> fired.shots().stream().anyMatch(shot -> shot.result() instanceof ShotResult.Sunk))
                .map(fired -> fired.shooter().side().other())
                .distinct()
                .forEach(side -> page.say(new SpokenBoard(texts).afloat(boards, side), Ink.PLAIN));
        Side player = boards.focus().other();
        // The other side's turn needs no word: the question says who is awaited.
        if (boards.viewer() != player.other()) {
            if (notices.stream()
                    .anyMatch(notice -> notice instanceof Notice.Fired fired
                            && fired.shooter().side() != player)) {
                page.say(
                        texts.say(boards.isHotSeat() ? "speech.turn" : "speech.turn.own", boards.seat(player)),
                        Ink.STRONG);
            } else if (!volleys.isEmpty()) {
                page.say(texts.say("speech.turn.again"), Ink.STRONG);
            }
        }
        if (!volleys.isEmpty() || notices.contains(Notice.News.HEAT_ON)) {
            new SpokenBoard(texts).likeliest(boards.focused()).ifPresent(cells -> page.say(cells, Ink.PLAIN));
        }
        sayOnce(page, new PromptText(texts).aids(boards.aids()));
        sayOnce(page, texts.say("speech.look"));
    }

    /** Whoever comes back to a game hears how it was left. */
    private static List<Notice> withLastVolley(Scene scene, Boards boards) {
        if (!scene.notices().contains(Notice.News.RESUMED)
                || !scene.notices(Notice.Fired.class).isEmpty()
                || boards.log().isEmpty()) {
            return scene.notices();
        }
        Volley last = boards.log().get(boards.log().size() - 1);
        return Stream.concat(
                        scene.notices().stream(),
                        Stream.of(new Notice.Fired(boards.seat(last.shooter()), last.shots(), boards)))
                .toList();
    }

    /** A menu is read when it opens. Coming back to the options, only what has changed is read. */
    private void menu(TextPage page, Scene scene, Translations texts) {
        boolean wantsHelp = scene.report() instanceof Notice.Help;
        if (wantsHelp || !(scene.view() instanceof View.Options)) {
            optionsHeard.clear();
        }
        boolean options = scene.question() == Question.OPTIONS;
        boolean opened = wantsHelp || before == null || before.question() != scene.question();
        List<List<String>> entries = new PromptText(texts).menu(scene);
        Set<String> lines = new LinkedHashSet<>();
        for (List<String> entry : entries) {
            String words = entry.get(1).isEmpty() ? entry.get(0) : entry.get(0) + ", " + entry.get(1);
            lines.add(texts.say("speech.entry", lines.size() + 1, words));
        }
        lines.stream()
                .filter(line -> options ? !optionsHeard.contains(line) : opened)
                .forEach(line -> page.say(line, Ink.PLAIN));
        if (options) {
            optionsHeard.clear();
            optionsHeard.addAll(lines);
        }
    }

    private void advice(TextPage page, Scene scene, Translations texts) {

        if (advised.add(scene.question())) {
            page.say(SceneText.advice(scene), Ink.FAINT);
        }
        String key = commandsHeard.isEmpty() ? "commands" : "speech.commands";
        List<Command> unheard =
                scene.prompt().commands().stream().filter(commandsHeard::add).toList();
        if (!unheard.isEmpty()) {
            page.say(texts.say(key, unheard), Ink.FAINT);
        }
    }

    void sayOnce(TextPage page, String sentence) {
        if (adviceHeard.add(sentence)) {
            page.say(sentence, Ink.FAINT);
        }
    }
}

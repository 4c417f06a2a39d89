package battleship.plain;

import battleship.flow.Command;
import battleship.flow.report.Help;
import battleship.flow.report.SpokenBoard;
import battleship.flow.scene.Boards;
import battleship.flow.scene.MatchScore;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.game.Ship;
import battleship.game.ShotResult;
import battleship.game.Side;
import battleship.game.Volley;
import battleship.record.SavedGame;
import battleship.text.PromptText;
import battleship.theme.Ink;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a scene in sentences for a screen reader. A listener cannot skip lines, so nothing is said twice. */
final class SpokenScene extends SceneText {
    /** What the listener has already heard. It is kept from one scene to the next. */
    static final class Heard {
        /** The sentences, the questions' advice and the commands that are said only once. */
        private final Set<Object> once = new HashSet<>();

        private List<SavedGame> games = List.of();
        private List<String> options = List.of();
    }

    private final @Nullable View previous = before == null ? null : before.view();
    private final SpokenBoard board = new SpokenBoard(texts);
    private final Heard heard;

    SpokenScene(TextPage page, Scene scene, @Nullable Scene before, Heard heard) {
        super(page, scene, before);
        this.heard = heard;
    }

    @Override
    List<String> write(boolean asking, String warning) {
        sayOnce(warning);
        if (tellsWholeInvitation()) {
            page.invite(scene, true);
        }
        sayMatchScore();
        for (Notice notice : scene.notices()) {
            page.tell(notice);
            // A screen reader does not read quotation marks, so the end of a player's words is announced.
            page.say(notice instanceof Notice.Said ? texts.say("speech.saidEnds") : "", Ink.FAINT);
        }
        boolean isNew = before == null
                || (!scene.keepsViewOf(before) && !scene.question().isDialog());
        // In a hosted game, the opponent's shots can land while a dialog is open.
        if (isNew || scene.view() instanceof View.Battle) {
            describe(scene.view());
        }
        if (asking) {
            if (before == null || before.question() != scene.question() || scene.report() != null) {
                page.remind(scene);
            }
            readMenu();
            waysToAnswer();
        }
        return page.lines;
    }

    /** Says the score when it changes and when a battle begins. An ending says the score itself. */
    private void sayMatchScore() {
        MatchScore score = scene.view().match();
        boolean changed = previous == null || !Objects.equals(score, previous.match());
        boolean inPlay = !(scene.view() instanceof View.Ending || scene.view() instanceof View.OfReview);
        if (score != null && inPlay && (changed || scene.notices().contains(Message.BATTLE_BEGINS))) {
            page.say(score.standing(texts), Ink.STRONG);
        }
    }

    private void sayOnce(String sentence) {
        page.say(heard.once.add(sentence) ? sentence : "", Ink.FAINT);
    }

    /** A menu is read when it opens. Coming back to the options, only what has changed is read. */
    private void readMenu() {
        boolean wantsHelp = scene.report() instanceof Help;
        if (wantsHelp || !(scene.view() instanceof View.Options)) {
            heard.options = List.of();
        }
        List<String> lines = new ArrayList<>();
        for (PromptText.Entry entry : new PromptText(texts).menu(scene)) {
            if (!entry.heading().isEmpty()) {
                lines.add(entry.heading() + ".");
            }
            String words = entry.detail().isEmpty() ? entry.name() : entry.name() + ", " + entry.detail();
            lines.add(texts.say("speech.entry", entry.choice().number(), words));
        }
        if (scene.question() == Question.OPTIONS) {
            page.sayAll(
                    lines.stream().filter(line -> !heard.options.contains(line)).toList());
            heard.options = lines;
        } else if (wantsHelp || before == null || before.question() != scene.question()) {
            page.sayAll(lines);
        }
    }

    private void waysToAnswer() {
        if (heard.once.add(scene.question())) {
            explainAnswers();
        }
        String key = heard.once.stream().anyMatch(Command.class::isInstance) ? "speech.commands" : "commands";
        List<Command> unheard =
                scene.prompt().commands().stream().filter(heard.once::add).toList();
        page.say(unheard.isEmpty() ? "" : texts.say(key, unheard), Ink.FAINT);
    }

    @Override
    void describe(View view) {
        if (view instanceof View.Placement placement && placement.next() == null) {
            // Only ships that were placed automatically are read out, since the listener knows the others.
            page.sayAll(board.places(placement.fleet().ships().stream()
                    .filter(ship -> !wasShown(ship))
                    .toList()));
        } else if (view instanceof View.Battle battle) {
            describeBattle(battle.boards());
        } else if (view instanceof View.OwnFleet own) {
            page.sayAll(board.damage(own.boards().focused()));
        } else if (!wasHeard(view)) {
            super.describe(view);
        }
    }

    /** Whether the listener only comes back to this view, and so need not hear it again. */
    private boolean wasHeard(View view) {
        if (view instanceof View.SavedGames list) {
            List<SavedGame> earlier = heard.games;
            heard.games = list.numbersOnPage().stream().map(list::game).toList();
            return heard.games.equals(earlier) && !(previous instanceof View.Welcome);
        } else if (view instanceof View.Ending) {
            return previous instanceof View.Ending || previous instanceof View.OfReview;
        }
        return view instanceof View.Welcome && previous != null;
    }

    private boolean wasShown(Ship ship) {
        return previous instanceof View.Placement placement
                && placement.boards().focused().shipAt(ship.origin()).equals(Optional.of(ship));
    }

    /** After the shots, says how many ships are left and whose turn it is. */
    private void describeBattle(Boards boards) {
        List<Notice.Fired> volleys = scene.notices(Notice.Fired.class);
        volleys.stream()
                .filter(fired -> fired.shots().stream().anyMatch(shot -> shot.result() instanceof ShotResult.Sunk))
                .map(fired -> fired.shooter().side().other())
                .distinct()
                .forEach(side -> page.say(board.afloat(boards, side), Ink.PLAIN));
        announceTurn(boards, volleys);
        if (!volleys.isEmpty() || scene.notices().contains(Message.HEAT_ON)) {
            page.say(board.likeliest(boards.focused()).orElse(""), Ink.PLAIN);
        }
        sayOnce(new PromptText(texts).aids(boards.aids()));
        sayOnce(texts.say("speech.look"));
    }

    private void announceTurn(Boards boards, List<Notice.Fired> volleys) {
        Side player = boards.focus().other();
        boolean passed = volleys.stream().anyMatch(fired -> fired.shooter().side() != player);
        if (volleys.isEmpty()
                && scene.notices().contains(Message.RESUMED)
                && !boards.log().isEmpty()) {
            // A resumed game starts by repeating the last volley.
            Volley last = boards.log().get(boards.log().size() - 1);
            page.tell(new Notice.Fired(boards.seat(last.shooter()), last.shots(), boards));
            passed = last.shooter() != player;
        }
        // The opponent's turn is not announced, because the question already says whom the game is waiting for.
        if (boards.viewer() != player.other() && (passed || !volleys.isEmpty())) {
            String key = !passed ? "speech.turn.again" : boards.isHotSeat() ? "speech.turn" : "speech.turn.own";
            page.say(texts.say(key, boards.seat(player)), Ink.STRONG);
        }
    }
}

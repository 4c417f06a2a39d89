package battleship.flow;

import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.setup.ChoosingSize;
import battleship.record.GameRecord;
import java.util.function.Function;

/**
 * Asks "Are you sure?" before something is given up. No leads back to the phase that asked.
 *
 * @param whenConfirmed receives the asking phase in its latest state, because the opponent may have moved meanwhile
 */
public record Confirming(Prompt prompt, Phase behind, Function<Phase, Step> whenConfirmed) implements Phase.InFront {
    public static Step ask(Prompt question, Phase asking, Function<Phase, Step> whenConfirmed) {
        return Step.to(new Confirming(
                question.showingOnly(Command.YES, Command.NO).preferring(Command.NO), asking, whenConfirmed));
    }

    public static Step quit(Phase asking) {
        CurrentGame current = asking.playing();
        return current == null || current.game().isOver()
                ? asking.quit()
                : ask(Prompt.of(Question.CONFIRM_LEAVE), asking.beneathMenu(), Phase::quit);
    }

    public static Step newGame(Phase asking) {
        if (asking.session().isGuest()) {
            return asking.stay(Message.problem("onlyHostStartsOver"));
        }
        CurrentGame current = asking.playing();
        boolean inMatch = current != null && current.record().match().isOn();
        return ask(
                Prompt.of(inMatch ? Question.CONFIRM_GIVE_UP_MATCH : Question.CONFIRM_NEW),
                asking,
                phase -> ChoosingSize.startOver(phase.session()).doing(Services::discard));
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.YES) {
            return whenConfirmed.apply(behind);
        }
        return intent == Command.NO || intent.leaves() ? Step.to(behind) : reject(intent);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        Step step = behind.afterOtherSide(record);
        CurrentGame before = behind.playing();
        boolean justEnded =
                record.game().isOver() && before != null && !before.game().isOver();
        return justEnded ? step : step.withNext(new Confirming(prompt, step.next(), whenConfirmed));
    }

    @Override
    public Phase beneathMenu() {
        return behind.beneathMenu();
    }

    /** Typing {@code quit} again at the question about quitting counts as yes. */
    @Override
    public Step quit() {
        boolean isQuitting =
                prompt.question() == Question.CONFIRM_QUIT || prompt.question() == Question.CONFIRM_QUIT_MATCH;
        return isQuitting ? on(Command.YES) : InFront.super.quit();
    }
}

package battleship.flow.phase;

import battleship.flow.CurrentGame;
import battleship.flow.Runner;
import battleship.flow.Session;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.setup.ChoosingSize;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.record.GameRecord;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Asks before something is given up. Declining leads back to the very phase that asked.
 *
 * @param whenConfirmed is handed that phase as it stands by then, since the other side may have moved meanwhile
 */
public record Confirming(Question question, Phase asking, Function<Phase, Step> whenConfirmed) implements Phase {
    public static Step newGame(Phase asking) {
        if (asking.session().isGuest()) {
            return asking.stay(Notice.Rejection.ONLY_HOST_STARTS_OVER);
        }
        return Step.to(new Confirming(
                Question.CONFIRM_NEW,
                asking,
                phase -> ChoosingSize.startOver(phase.session()).doing(Runner::discard)));
    }

    @Override
    public Session session() {
        return asking.session();
    }

    @Override
    public @Nullable CurrentGame playing() {
        return asking.playing();
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(question).showingOnly(Command.YES, Command.NO).preferring(Command.NO);
    }

    @Override
    public View view() {
        return asking.view();
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.YES) {
            return whenConfirmed.apply(asking);
        }
        return declines(intent) ? Step.to(asking) : reject(intent);
    }

    public static boolean declines(Intent intent) {
        return intent == Command.NO || intent == Command.ENTER || intent == Command.BACK;
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        Step step = asking.afterOtherSide(record);
        return record.game().isOver() ? step : step.showing(new Confirming(question, step.next(), whenConfirmed));
    }

    @Override
    public Phase beneathMenu() {
        return asking.beneathMenu();
    }

    /** A second {@code quit} is consent enough. */
    @Override
    public Step quit() {
        return question == Question.CONFIRM_QUIT ? on(Command.YES) : Phase.super.quit();
    }
}

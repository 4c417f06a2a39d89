package battleship.flow;

import battleship.flow.report.Help;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Refusal;
import battleship.record.GameRecord;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One state of the state machine. A phase says what is asked ({@link #prompt}), what is shown ({@link #view}) and where
 * each answer leads ({@link #on}). Phases are immutable and do no I/O.
 */
public interface Phase {
    Session session();

    Prompt prompt();

    View view();

    Step on(Intent intent);

    /** The game that is being played and saved, or null outside a game. */
    default @Nullable CurrentGame playing() {
        return null;
    }

    /** Reacts to a change made by the computer or by the player at the other terminal. */
    default Step afterOtherSide(GameRecord record) {
        return Step.to(this);
    }

    /** The phase behind any open menu or confirmation, or this phase if none is open. */
    default Phase beneathMenu() {
        return this;
    }

    /** The prompt, adjusted for a hosted game: the players can chat, and only the host can start a new game. */
    default Prompt offeredPrompt() {
        Prompt prompt = prompt();
        if (session().remote() == null) {
            return prompt;
        }
        prompt = prompt.question().form() == Question.Form.NAME ? prompt : prompt.acceptingLast(Command.SAY);
        if (session().isGuest()) {
            return prompt.without(Command.NEW);
        }
        CurrentGame current = playing();
        return current != null && current.isAboutToBegin() ? prompt.acceptingLast(Command.NAME) : prompt;
    }

    default Notice help() {
        return new Help(session().settings(), offeredPrompt());
    }

    default Step quit() {
        return Farewell.leaveUnlessLost(this);
    }

    /** Asks the same question again, with a reason. */
    default Step stay(Notice notice) {
        return Step.to(this, notice);
    }

    default Step refuse(Refusal refusal) {
        return stay(Message.refused(refusal));
    }

    /** Stays in this phase, and explains why the answer does not fit the question. */
    default Step reject(Intent intent) {
        if (intent instanceof Intent.Unclear unclear) {
            return stay(Message.problem("unclear." + unclear.cause().name(), unclear.text()));
        }
        boolean isWord = (intent instanceof Command || intent instanceof Intent.Lift || intent instanceof Intent.Retry)
                && intent != Command.ENTER
                && intent != Command.YES
                && intent != Command.NO;
        if (isWord) {
            return stay(Message.problem("notNow"));
        }
        List<Integer> numbers = prompt().choices().stream().map(Choice::number).toList();
        boolean isRange = !numbers.isEmpty() && Collections.max(numbers) - numbers.get(0) == numbers.size() - 1;
        return stay(
                isRange
                        ? Message.problem("outOfRange", numbers.get(0), Collections.max(numbers))
                        : Message.problem(
                                "expected." + prompt().question().form().name()));
    }

    /** Takes the step for the menu entry whose number was answered, and rejects any other answer. */
    default <E> Step choose(Intent intent, List<E> entries, Function<E, Step> step) {
        return prompt().choiceOf(intent)
                .map(choice -> step.apply(entries.get(entries.indexOf(choice.subject()))))
                .orElseGet(() -> reject(intent));
    }

    /** A phase of a game that has begun. */
    interface InGame extends Phase {
        CurrentGame current();

        @Override
        default Session session() {
            return current().session();
        }

        @Override
        default @Nullable CurrentGame playing() {
            return current();
        }
    }

    /** A phase that interrupts another, as a menu does. It shares that phase's game and, by default, its view. */
    interface InFront extends Phase {
        Phase behind();

        @Override
        default Session session() {
            return behind().session();
        }

        @Override
        default @Nullable CurrentGame playing() {
            return behind().playing();
        }

        @Override
        default View view() {
            return behind().view();
        }
    }
}

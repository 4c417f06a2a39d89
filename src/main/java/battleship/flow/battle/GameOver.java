package battleship.flow.battle;

import battleship.flow.Command;
import battleship.flow.Confirming;
import battleship.flow.CurrentGame;
import battleship.flow.Effect;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.hosting.AwaitingGame;
import battleship.flow.review.Replaying;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.setup.ChoosingSize;
import battleship.game.Side;
import battleship.habit.Lesson;
import battleship.record.AllTime;
import battleship.record.GameRecord;
import java.util.Optional;

/**
 * The ending, which shows the winner and both fleets, and offers another game.
 *
 * @param allTime the score over all saved games, once it has been looked up
 * @param remark what the rival says about the player's habits, after a game against the rival
 */
public record GameOver(CurrentGame current, Optional<AllTime> allTime, Optional<Lesson> remark)
        implements Phase.InGame {
    public GameOver(CurrentGame current) {
        this(current, Optional.empty(), Optional.empty());
    }

    /** Ends the game after its last move, and adds to its record the habits that the rival knew. */
    static Step afterLastMove(CurrentGame current) {
        return open(current, true);
    }

    /** Shows the ending of a saved game again. Its record stays as it is, whatever the rival has learned since. */
    public static Step reopen(CurrentGame current) {
        return open(current, false);
    }

    private static Step open(CurrentGame current, boolean justEnded) {
        GameRecord record = current.record();
        CurrentGame scored = current.with(current.session().counting(record));
        return Step.to(new GameOver(scored)).doing(services -> {
            if (!record.isAgainstRival()) {
                return withAllTime(scored, Optional.empty());
            }
            Lesson lesson = services.askRival(record);
            return withAllTime(
                    justEnded ? scored.with(record.withRivalKnew(lesson.knew())) : scored, Optional.of(lesson));
        });
    }

    private static Step withAllTime(CurrentGame scored, Optional<Lesson> remark) {
        return Step.to(new GameOver(scored, Optional.empty(), remark))
                .doing(
                        Effect.Timing.AFTER_ANIMATION,
                        services -> services.lookUpAllTime(
                                scored.record(),
                                allTime -> Step.to(new GameOver(scored, Optional.of(allTime), remark))));
    }

    @Override
    public Prompt prompt() {
        Question afterLastGame = current.record().match().isOn() ? Question.NEW_MATCH : Question.REMATCH;
        return Prompt.of(current.record().awaitsNextGame() ? Question.NEXT_GAME : afterLastGame)
                .offering(Command.REPLAY, Command.NEW)
                .answeredBy(Command.YES);
    }

    @Override
    public View view() {
        Side winner = current.game().winner().orElseThrow();
        return new View.Ending(
                Boards.of(current, winner.other(), Side.values()),
                winner,
                current.game().resigned().isPresent(),
                current.record().hints(),
                current.record().matchAfter().results(),
                allTime,
                remark);
    }

    @Override
    public Step on(Intent intent) {
        if (!(intent instanceof Command command)) {
            return reject(intent);
        }
        return switch (command) {
            case YES -> session().remote() == null ? session().newGame(this) : Step.to(new AwaitingGame(this));
            case NO -> quit();
            case NEW ->
                session().isGuest() || current.record().awaitsNextGame()
                        ? Confirming.newGame(this)
                        : ChoosingSize.startOver(session());
            case REPLAY -> Replaying.open(current, this);
            default -> reject(intent);
        };
    }
}

package battleship.flow.phase.history;

import battleship.flow.Effect;
import battleship.flow.Session;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.phase.review.Replaying;
import battleship.flow.phase.setup.Welcome;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.record.library.GameList;
import battleship.record.library.SavedGame;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * The list of saved games.
 *
 * @param selected the number of the game to keep in sight; 0 when there is no game
 */
public record BrowsingGames(Session session, GameList library, int selected) implements Phase {
    public static Step open(Phase from) {
        return Step.to(from)
                .doing(
                        Effect.Timing.BEFORE_SCENE,
                        runner -> runner.listGames(library -> Step.to(new BrowsingGames(
                                from.session(), library, library.games().size()))));
    }

    @Override
    public Prompt prompt() {
        Prompt prompt = Prompt.of(count() == 0 ? Question.NO_SAVED_GAMES : Question.SAVED_GAMES)
                .offering(Command.BACK);
        if (count() == 0) {
            return prompt.preferring(Command.BACK);
        }
        prompt = prompt.offering(Command.RECORDS);
        prompt = view().pages() > 1 ? prompt.accepting(Command.NEXT, Command.PREVIOUS) : prompt;
        return prompt.accepting(Command.RESUME, Command.REPLAY, Command.DELETE)
                .preferring(new Intent.Numeral(selected));
    }

    @Override
    public View.SavedGames view() {
        return new View.SavedGames(library, selected);
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.BACK || intent == Command.ENTER) {
            return Step.to(new Welcome(session));
        } else if (count() == 0) {
            return reject(intent);
        } else if (intent instanceof Intent.Numeral game) {
            return select(game.value(), list -> Step.to(new ChoosingAction(list)));
        } else if (intent instanceof Intent.OnGame asked) {
            return select(asked.number(), list -> list.actOnSelected(asked.action()));
        }
        return intent instanceof Command command ? obey(command) : reject(intent);
    }

    private Step obey(Command command) {
        return switch (command) {
            case RECORDS -> Step.to(new ViewingStatistics(library, this));
            case NEXT -> turnTo(view().page() + 1);
            case PREVIOUS -> turnTo(view().page() - 1);
            case RESUME, REPLAY, DELETE -> stay(new Notice.GameNumberMissing(command, selected));
            default -> reject(command);
        };
    }

    private Step turnTo(int page) {
        return page < 1 || page > view().pages()
                ? stay(Notice.Rejection.NO_MORE_GAMES)
                : Step.to(new BrowsingGames(session, library, view().newestOn(page)));
    }

    private Step select(int number, Function<BrowsingGames, Step> then) {
        return number < 1 || number > count()
                ? stay(new Notice.OutOfRange(1, count()))
                : then.apply(new BrowsingGames(session, library, number));
    }

    /** A file that can no longer be read leaves the player at this list. */
    Step actOnSelected(Command action) {
        Path file = selectedGame().file();
        return switch (action) {
            case RESUME -> Step.to(this).doing(runner -> runner.resume(file, session::resume));
            case REPLAY ->
                Step.to(this)
                        .doing(runner -> runner.read(file, record -> Replaying.open(session.asCurrent(record), this)));
            case DELETE -> Step.to(new ConfirmingDeletion(this));
            default -> reject(action);
        };
    }

    SavedGame selectedGame() {
        return view().game(selected);
    }

    /** A question that names the selected game. */
    Prompt ask(Question question) {
        Pair<Player> players = selectedGame().players();
        return Prompt.of(question, selected, Seat.of(players, Side.ONE), Seat.of(players, Side.TWO));
    }

    private int count() {
        return library.games().size();
    }
}

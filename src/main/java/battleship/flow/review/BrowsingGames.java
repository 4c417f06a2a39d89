package battleship.flow.review;

import battleship.flow.Command;
import battleship.flow.Confirming;
import battleship.flow.Effect;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Message;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.flow.setup.Welcome;
import battleship.game.Pair;
import battleship.game.Player;
import battleship.game.Side;
import battleship.record.GameList;
import battleship.record.SavedGame;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * The list of saved games.
 *
 * @param selected the number of the game to keep in sight; 0 when there is no game
 */
public record BrowsingGames(Session session, GameList list, int selected) implements Phase {
    public static Step open(Phase from) {
        return withList(
                from,
                list -> Step.to(
                        new BrowsingGames(from.session(), list, list.games().size())));
    }

    public static Step openRecords(Phase from) {
        return withList(from, list -> BrowsingRecords.open(list, from));
    }

    private static Step withList(Phase from, Function<GameList, Step> then) {
        return Step.to(from).doing(Effect.Timing.BEFORE_SCENE, services -> {
            GameList list = services.listGames();
            return list.isTooLong() ? refuse(from, list.unreadable().get(0)) : then.apply(list);
        });
    }

    /** A folder with too many games is not opened, because it would seem to hold none. */
    private static Step refuse(Phase from, GameList.Unreadable folder) {
        return Step.to(from, Message.unreadable(folder.file(), 0, folder.cause().fault()));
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
        return new View.SavedGames(list, selected);
    }

    @Override
    public Step on(Intent intent) {
        if (intent.leaves()) {
            return Step.to(new Welcome(session));
        } else if (count() == 0) {
            return reject(intent);
        } else if (intent instanceof Intent.Numeral game) {
            return select(game.value(), chosen -> Step.to(new ChoosingAction(chosen)));
        } else if (intent instanceof Intent.OnGame asked) {
            return select(asked.number(), chosen -> chosen.actOnSelected(asked.action()));
        } else if (intent instanceof Command action && Command.ON_A_GAME.contains(action)) {
            return stay(Message.problem("gameNumberMissing", action, selected));
        } else if (intent == Command.NEXT || intent == Command.PREVIOUS) {
            return turnTo(view().page() + (intent == Command.NEXT ? 1 : -1));
        }
        return intent == Command.RECORDS ? BrowsingRecords.open(list, this) : reject(intent);
    }

    private Step turnTo(int page) {
        return page < 1 || page > view().pages()
                ? stay(Message.problem("noMoreGames"))
                : Step.to(new BrowsingGames(session, list, view().newestOn(page)));
    }

    private Step select(int number, Function<BrowsingGames, Step> then) {
        return number < 1 || number > count()
                ? stay(Message.problem("outOfRange", 1, count()))
                : then.apply(new BrowsingGames(session, list, number));
    }

    /** A file that can no longer be read leaves the player at this list. */
    Step actOnSelected(Command action) {
        Path file = selectedGame().file();
        return switch (action) {
            case RESUME -> Step.to(this).doing(services -> services.resume(file, session::resume));
            case REPLAY ->
                Step.to(this)
                        .doing(services ->
                                services.read(file, record -> Replaying.open(session.asCurrent(record), this)));
            case DELETE ->
                Confirming.ask(
                        ask(Question.CONFIRM_DELETE),
                        this,
                        asking -> Step.to(this)
                                .doing(
                                        Effect.Timing.BEFORE_SCENE,
                                        services -> services.delete(file, this::afterDeletion)));
            default -> reject(action);
        };
    }

    private Step afterDeletion(GameList left) {
        int count = left.games().size();
        return Step.to(
                new BrowsingGames(
                        session.withoutOfferOf(selectedGame().file()),
                        left,
                        Math.min(count, Math.max(1, selected - 1))),
                Message.news(selected > count ? "gameDeleted" : "gameDeletedAndOthersRenumbered"));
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
        return list.games().size();
    }
}

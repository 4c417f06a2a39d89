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
 * @param selected the number of the highlighted game, or 0 when the list is empty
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

    /** A folder with too many games to list gets an error message, because an empty list would be misleading. */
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

    /** If the game's file can no longer be read, the player stays at this list. */
    private Step actOnSelected(Command action) {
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

    private SavedGame selectedGame() {
        return view().game(selected);
    }

    /** A question that names the selected game. */
    private Prompt ask(Question question) {
        Pair<Player> players = selectedGame().players();
        return Prompt.of(question, selected, Seat.of(players, Side.ONE), Seat.of(players, Side.TWO));
    }

    private int count() {
        return list.games().size();
    }

    /** Asks whether to resume, review or delete the selected game. */
    private record ChoosingAction(BrowsingGames behind) implements Phase.InFront {

        @Override
        public Prompt prompt() {
            SavedGame game = behind.selectedGame();
            // The order of the buttons keeps the confirmation's Yes from appearing where Delete was just clicked.
            Prompt prompt = behind.ask(Question.GAME_ACTION).showingOnly().offering(Command.BACK, Command.DELETE);
            prompt = game.placing() ? prompt : prompt.offering(Command.REPLAY);
            prompt = isUnfinished() ? prompt.offering(Command.RESUME) : prompt;
            return prompt.preferring(usualAction());
        }

        private Command usualAction() {
            return isUnfinished() ? Command.RESUME : Command.REPLAY;
        }

        private boolean isUnfinished() {
            return behind.list().isUnfinished(behind.selectedGame());
        }

        @Override
        public Step on(Intent intent) {
            if (intent == Command.BACK) {
                return Step.to(behind);
            } else if (intent == Command.ENTER) {
                return behind.actOnSelected(usualAction());
            } else if (intent instanceof Intent.OnGame) {
                return behind.on(intent);
            }
            return intent instanceof Command action && prompt().commands().contains(action)
                    ? behind.actOnSelected(action)
                    : reject(intent);
        }
    }
}

package battleship.flow.phase.history;

import battleship.flow.Session;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.record.library.SavedGame;

/** What to do with the game that was picked from the list. */
record ChoosingAction(BrowsingGames list) implements Phase {
    @Override
    public Session session() {
        return list.session();
    }

    @Override
    public Prompt prompt() {
        SavedGame game = list.selectedGame();
        // Delete comes last, so that the next question's Yes never appears under the pointer that pressed it.
        Prompt prompt = list.ask(Question.GAME_ACTION).showingOnly().offering(Command.BACK, Command.DELETE);
        prompt = game.placing() ? prompt : prompt.offering(Command.REPLAY);
        prompt = game.winner().isPresent() ? prompt : prompt.offering(Command.RESUME);
        return prompt.preferring(usualAction());
    }

    private Command usualAction() {
        return list.selectedGame().winner().isPresent() ? Command.REPLAY : Command.RESUME;
    }

    @Override
    public View view() {
        return list.view();
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.BACK) {
            return Step.to(list);
        } else if (intent == Command.ENTER) {
            return list.actOnSelected(usualAction());
        } else if (intent instanceof Intent.OnGame) {
            return list.on(intent);
        }
        return intent instanceof Command action && prompt().commands().contains(action)
                ? list.actOnSelected(action)
                : reject(intent);
    }
}

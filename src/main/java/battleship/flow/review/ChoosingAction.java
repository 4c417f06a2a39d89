package battleship.flow.review;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.record.SavedGame;

/** What to do with the game that was picked from the list. */
record ChoosingAction(BrowsingGames behind) implements Phase.InFront {

    @Override
    public Prompt prompt() {
        SavedGame game = behind.selectedGame();
        // Delete comes last, so that the next question's Yes never appears under the pointer that pressed it.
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

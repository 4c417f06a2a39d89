package battleship.flow.phase.history;

import battleship.flow.Effect;
import battleship.flow.Session;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Confirming;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.record.library.GameList;

/** Asks before the selected game's file is deleted. */
record ConfirmingDeletion(BrowsingGames list) implements Phase {
    @Override
    public Session session() {
        return list.session();
    }

    @Override
    public Prompt prompt() {
        return list.ask(Question.CONFIRM_DELETE)
                .showingOnly(Command.YES, Command.NO)
                .preferring(Command.NO);
    }

    @Override
    public View view() {
        return list.view();
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.YES) {
            return Step.to(list)
                    .doing(
                            Effect.Timing.BEFORE_SCENE,
                            runner -> runner.delete(list.selectedGame().file(), this::afterDeletion));
        }
        return Confirming.declines(intent) ? Step.to(list) : reject(intent);
    }

    private Step afterDeletion(GameList left) {
        int count = left.games().size();
        int selected = Math.min(count, Math.max(1, list.selected() - 1));
        return Step.to(
                new BrowsingGames(session().withoutOfferOf(list.selectedGame().file()), left, selected),
                list.selected() > count ? Notice.News.GAME_DELETED : Notice.News.GAME_DELETED_AND_OTHERS_RENUMBERED);
    }
}

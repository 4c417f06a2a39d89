package battleship.flow.phase.battle;

import battleship.flow.CurrentGame;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.util.List;

/** The menu of the player at the keyboard. */
record PlayerMenu(Battle battle) implements Phase.InGame {
    private static final List<MenuEntry> ENTRIES = List.of(MenuEntry.values());

    @Override
    public CurrentGame current() {
        return battle.current();
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.MENU, current().seat(current().player()))
                .listingAll(ENTRIES)
                .accepting(Command.BACK)
                .showingOnly(Command.BACK)
                .preferring(Command.BACK);
    }

    @Override
    public View view() {
        return battle.view();
    }

    @Override
    public Step on(Intent intent) {
        if (intent == Command.ENTER || intent == Command.BACK) {
            return Step.to(battle);
        }
        if (intent instanceof Command command && battle.prompt().commands().contains(command)) {
            return battle.on(command);
        }
        return choose(intent, ENTRIES, this::open);
    }

    private Step open(MenuEntry entry) {
        Side player = current().player();
        return switch (entry) {
            case MY_SHIPS -> Step.to(current().isHotSeat() ? new LookAway(battle) : new ShowingOwnFleet(battle));
            case ENEMY_DESTRUCTION ->
                stay(new Notice.EnemyLosses(
                        current().seat(player.other()), current().game().target(player)));
            case HELP -> stay(battle.help());
            case NEW_GAME -> battle.on(Command.NEW);
            case RESIGN -> battle.on(Command.RESIGN);
            case QUIT -> quit();
            case HINT -> battle.on(Command.HINT);
            case HEAT_MAP -> battle.on(Command.HEAT);
        };
    }

    @Override
    public Step quit() {
        return battle.quit();
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        Step step = battle.afterOtherSide(record);
        return step.next() instanceof Battle later ? step.showing(new PlayerMenu(later)) : step;
    }

    @Override
    public Phase beneathMenu() {
        return battle;
    }
}

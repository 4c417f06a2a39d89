package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;

/** Step 7: the menu of the player whose turn it is. */
record PlayerMenu(Battle battle) implements Phase.InMatch {
    @Override
    public Match match() {
        return battle.match();
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.MENU, match().seat(battle.shooter()))
                .listing(MenuEntry.values())
                .offering(Command.BACK);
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
        return Phase.chosen(intent, MenuEntry.values()).map(this::open).orElseGet(() -> reject(intent));
    }

    private Step open(MenuEntry entry) {
        return switch (entry) {
            case MY_SHIPS -> Step.to(match().record().isHotSeat() ? new LookAway(battle) : new OwnFleet(battle));
            case ENEMY_DESTRUCTION ->
                stay(new Notice.EnemyLosses(match().seat(battle.shooter().other()), battle.target()));
            case HELP -> stay(new Notice.Help(series().rules(), battle.prompt()));
            case NEW_GAME -> battle.on(Command.NEW);
            case RESIGN -> battle.on(Command.RESIGN);
            case QUIT -> Step.to(new Farewell(series()));
            case HINT -> battle.on(Command.HINT);
            case HEAT_MAP -> battle.on(Command.HEAT);
        };
    }
}

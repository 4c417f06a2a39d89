package battleship.flow.phase.battle;

import battleship.flow.CurrentGame;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Phase;
import battleship.flow.phase.Step;
import battleship.flow.report.EnemyLosses;
import battleship.flow.scene.Facts;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.util.List;

/** The menu of the player at the keyboard. */
record PlayerMenu(Battle behind) implements Phase.InFront {
    private static final List<MenuEntry> ENTRIES = List.of(MenuEntry.values());

    @Override
    public Prompt prompt() {
        return Prompt.of(
                        Question.MENU,
                        new Facts.OnePlayer(
                                behind.current().seat(behind.current().player())))
                .listingAll(ENTRIES)
                .accepting(Command.BACK)
                .showingOnly(Command.BACK)
                .preferring(Command.BACK);
    }

    @Override
    public Step on(Intent intent) {
        if (intent.leaves()) {
            return Step.to(behind);
        }
        if (intent instanceof Command command && behind.prompt().commands().contains(command)) {
            return behind.on(command);
        }
        return choose(intent, ENTRIES, this::open);
    }

    private Step open(MenuEntry entry) {
        CurrentGame current = behind.current();
        Side player = current.player();
        return switch (entry) {
            case MY_SHIPS -> ShowingOwnFleet.open(behind);
            case ENEMY_DESTRUCTION ->
                stay(new EnemyLosses(
                        current.seat(player.other()), current.game().target(player)));
            case HELP -> stay(behind.help());
            case NEW_GAME -> behind.on(Command.NEW);
            case RESIGN -> behind.on(Command.RESIGN);
            case QUIT -> quit();
            case HINT -> behind.on(Command.HINT);
            case HEAT_MAP -> behind.on(Command.HEAT);
        };
    }

    @Override
    public Step quit() {
        return behind.quit();
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        Step step = behind.afterOtherSide(record);
        return step.next() instanceof Battle later ? step.showing(new PlayerMenu(later)) : step;
    }

    @Override
    public Phase beneathMenu() {
        return behind;
    }
}

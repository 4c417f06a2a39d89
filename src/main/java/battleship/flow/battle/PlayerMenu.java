package battleship.flow.battle;

import battleship.flow.Command;
import battleship.flow.CurrentGame;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.report.EnemyLosses;
import battleship.flow.scene.Choice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.game.Side;
import battleship.record.GameRecord;
import java.util.List;
import java.util.stream.Stream;

/** The menu of the player at the keyboard. */
public record PlayerMenu(Battle behind) implements Phase.InFront {
    /** Only the host of a game over ssh can start a new one. */
    private List<MenuEntry> entries() {
        return Stream.of(MenuEntry.values())
                .filter(entry -> entry != MenuEntry.NEW_GAME || !session().isGuest())
                .toList();
    }

    @Override
    public Prompt prompt() {
        // Pressing the Quit entry sends QUIT instead of its number, so it behaves like the Quit button.
        List<Choice> choices = Choice.numbered(entries()).stream()
                .map(choice -> choice.subject() == MenuEntry.QUIT
                        ? new Choice(choice.number(), MenuEntry.QUIT, Command.QUIT)
                        : choice)
                .toList();
        return Prompt.of(Question.MENU, behind.current().seat(behind.current().player()))
                .listing(choices)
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
        return choose(intent, entries(), this::open);
    }

    private Step open(MenuEntry entry) {
        CurrentGame current = behind.current();
        Side player = current.player();
        return switch (entry) {
            case MY_SHIPS -> ShowingOwnFleet.open(behind);
            case ENEMY_DESTRUCTION ->
                stay(new EnemyLosses(
                        current.seat(player.other()), current.game().target(player)));
            case HINT -> behind.on(Command.HINT);
            case HEAT_MAP -> behind.on(Command.HEAT);
            case HELP -> stay(behind.help());
            case NEW_GAME -> behind.on(Command.NEW);
            case RESIGN -> behind.on(Command.RESIGN);
            case QUIT -> quit();
        };
    }

    @Override
    public Step quit() {
        return behind.quit();
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        Step step = behind.afterOtherSide(record);
        return step.next() instanceof Battle later ? step.withNext(new PlayerMenu(later)) : step;
    }

    @Override
    public Phase beneathMenu() {
        return behind;
    }

    /** The entries, in menu order. Each has its label in the text files, under {@code MenuEntry.NAME}. */
    public enum MenuEntry {
        MY_SHIPS,
        ENEMY_DESTRUCTION,
        HINT,
        HEAT_MAP,
        HELP,
        NEW_GAME,
        RESIGN,
        QUIT
    }
}

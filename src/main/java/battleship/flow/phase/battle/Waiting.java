package battleship.flow.phase.battle;

import battleship.flow.Match;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.phase.Step;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Pair;
import battleship.game.Refusal;
import battleship.record.GameRecord;
import java.util.EnumSet;
import java.util.Set;

/** The other side is to fire: the computer, or a player at another terminal. */
record Waiting(Match match, Pair<Boolean> heat) implements Battle {
    private static final Set<Command> OF_A_TURN = EnumSet.of(Command.FIRE, Command.HINT, Command.HEAT);

    @Override public Prompt prompt() {
        return Prompt.of(Question.WAITING, match.seat(match.game().turn())).accepting(Command.MENU, Command.NEW, Command.RESIGN).showingOnly(Command.MENU);
    }

    @Override public View view() { return new View.Battle(boards()); }

    @Override public Step on(Intent intent) {
        boolean early = intent instanceof Intent.Fire || intent instanceof Intent.Pick || (intent instanceof Command command && OF_A_TURN.contains(command));
        return early ? stay(new Notice.Refused(Refusal.Untimely.OUT_OF_TURN)) : onAnyTurn(intent);
    }

    @Override public Step afterOtherSide(GameRecord record) { return after(match.with(record)); }
}

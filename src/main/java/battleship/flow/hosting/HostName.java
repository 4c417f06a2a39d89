package battleship.flow.hosting;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Session;
import battleship.flow.Step;
import battleship.flow.scene.Message;
import battleship.flow.scene.Seat;
import battleship.game.Player;
import battleship.record.GameRecord;
import java.util.Objects;

/** A host passes no welcome screen, and so gives a name with a command, at whichever question is being asked. */
public final class HostName {
    private HostName() {}

    public static boolean answers(Intent intent, Phase phase) {
        return (intent == Command.NAME || intent instanceof Intent.Name)
                && phase.offeredPrompt().commands().contains(Command.NAME);
    }

    public static Step answer(Intent intent, Phase phase) {
        if (!(intent instanceof Intent.Name name)) {
            return phase.stay(Message.problem("nameMissing"));
        }
        GameRecord record = Objects.requireNonNull(phase.playing()).record();
        GameRecord named = record.with(Session.HOST, Player.human(name.text()));
        return phase.afterOtherSide(named).after(Message.news("named", Seat.of(named.players(), Session.HOST)));
    }
}

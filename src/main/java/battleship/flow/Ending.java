package battleship.flow;

import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Side;

/** The winner, both fleets, and the offer of another game. */
record Ending(Match match, Side winner) implements Phase.InMatch {
    /** Adds the finished game to the score. */
    static Ending of(Match match) {
        Side winner = match.game().winner().orElseThrow();
        return new Ending(new Match(match.series().wonBy(winner), match.record()), winner);
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.REMATCH).offering(Command.REPLAY, Command.NEW);
    }

    @Override
    public View view() {
        return new View.Ending(
                Boards.of(match, winner.other(), Side.values()),
                winner,
                match.game().resigned().isPresent(),
                match.record().hints());
    }

    @Override
    public Step on(Intent intent) {
        if (!(intent instanceof Command command)) {
            return reject(intent);
        }
        return switch (command) {
            case YES -> Shipyard.open(series().newMatch(), Side.ONE);
            case NO -> Step.to(new Farewell(series()));
            case NEW -> Sizing.startOver(series());
            case REPLAY -> Step.to(Replay.of(match, this));
            default -> reject(intent);
        };
    }
}

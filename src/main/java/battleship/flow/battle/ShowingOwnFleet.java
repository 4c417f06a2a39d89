package battleship.flow.battle;

import battleship.flow.Command;
import battleship.flow.Intent;
import battleship.flow.Phase;
import battleship.flow.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.MatchScore;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Seat;
import battleship.flow.scene.View;
import battleship.game.Side;
import battleship.record.GameRecord;

/** Shows the player's own ships and their damage. */
record ShowingOwnFleet(Battle behind) implements Phase.InFront {
    /** At one keyboard, the other player is first asked to look away. */
    static Step open(Battle battle) {
        return Step.to(battle.current().isHotSeat() ? new LookingAway(battle) : new ShowingOwnFleet(battle));
    }

    @Override
    public Prompt prompt() {
        return Prompt.of(Question.OWN_FLEET).answeredBy(Command.ENTER);
    }

    @Override
    public View view() {
        Side owner = behind.current().player();
        return new View.OwnFleet(
                Boards.of(behind.current(), owner, owner),
                behind.current().game().ocean(owner));
    }

    @Override
    public Step on(Intent intent) {
        return intent.leaves() ? Step.to(behind) : reject(intent);
    }

    @Override
    public Step afterOtherSide(GameRecord record) {
        Step step = behind.afterOtherSide(record);
        return step.next() instanceof Battle later ? step.withNext(new ShowingOwnFleet(later)) : step;
    }

    @Override
    public Phase beneathMenu() {
        return behind;
    }

    private record LookingAway(Battle behind) implements Phase.InFront {
        private Seat owner() {
            return behind.current().seat(behind.current().player());
        }

        @Override
        public Prompt prompt() {
            return Prompt.of(
                            Question.LOOK_AWAY,
                            owner(),
                            behind.current().seat(owner().side().other()))
                    .accepting(Command.BACK)
                    .showingOnly(Command.ENTER, Command.BACK)
                    .preferring(Command.ENTER);
        }

        @Override
        public View view() {
            return new View.Curtain(owner(), MatchScore.of(behind.current().record()));
        }

        @Override
        public Step on(Intent intent) {
            return intent.leaves()
                    ? Step.to(intent == Command.ENTER ? new ShowingOwnFleet(behind) : behind)
                    : reject(intent);
        }
    }
}

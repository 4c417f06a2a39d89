package battleship.flow;

import battleship.computer.Heatmap;
import battleship.flow.intent.Command;
import battleship.flow.intent.Intent;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Aid;
import battleship.game.Coordinate;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Refusal;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.game.TargetView;
import battleship.game.Volley;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Step 6: a human is to fire.
 *
 * @param aimed the cells of a salvo chosen so far
 * @param heat who has the heat map switched on
 * @param heatSeen whether the shooter has had the map in this turn, even if it is off again
 */
record Battle(Match match, List<Coordinate> aimed, Pair<Boolean> heat, boolean heatSeen) implements Phase.InMatch {
    static Step open(Match match) {
        Step step = advance(match, new Pair<>(false, false), new ArrayList<>());
        if (match.game().volleyCount() > 0) {
            return step;
        }
        boolean drawn = match.series().settings().starter() == Starter.RANDOM;
        return step.after(
                Notice.News.BATTLE_BEGINS,
                new Notice.FiresFirst(match.seat(match.game().first()), drawn));
    }

    /** Lets the computer play for as long as the turn is its own. */
    private static Step advance(Match from, Pair<Boolean> heat, List<Notice> notices) {
        Match match = from;
        for (Optional<Move> move = ComputerSeat.move(match); move.isPresent(); move = ComputerSeat.move(match)) {
            match = match.play(move.get());
            notices.add(announce(match));
        }
        boolean heatSeen = heat.get(match.game().turn());
        return new Step(
                match.game().isOver() ? Ending.of(match) : new Battle(match, List.of(), heat, heatSeen), notices);
    }

    private static Notice announce(Match match) {
        Volley volley = match.game().latestVolleys(1).get(0);
        return new Notice.Fired(match.seat(volley.shooter()), volley.shots());
    }

    Side shooter() {
        return match.game().turn();
    }

    TargetView target() {
        return match.game().target(shooter());
    }

    private int due() {
        return match.game().shotsDue();
    }

    @Override
    public Prompt prompt() {
        Question question = due() == 1 ? Question.SHOT : aimed.size() < due() ? Question.SALVO : Question.SALVO_READY;
        Prompt prompt = Prompt.of(
                        question, match.seat(shooter()), target().size().lastCell(), aimed.size() + 1, due())
                .offering(Command.MENU, Command.HINT, Command.HEAT, Command.NEW, Command.RESIGN);
        prompt = aimed.isEmpty() ? prompt : prompt.offering(Command.UNDO);
        return question == Question.SALVO_READY ? prompt.offering(Command.FIRE) : prompt;
    }

    @Override
    public View view() {
        Boards table = Boards.of(match, shooter().other(), openFleets());
        Heatmap chances = heat.get(shooter()) ? Heatmap.of(target()) : null;
        return new View.Battle(table.withFocused(table.focused().aiming(aimed, chances)));
    }

    private Side[] openFleets() {
        if (match.record().isHotSeat()) {
            return new Side[0];
        }
        return match.record().aids().contains(Aid.REVEAL) ? Side.values() : new Side[] {shooter()};
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Fire fire) {
            return add(fire.cells(), true);
        }
        if (intent instanceof Intent.Pick pick) {
            return aimed.contains(pick.cell()) ? withdraw(pick.cell()) : add(List.of(pick.cell()), due() == 1);
        }
        if (!(intent instanceof Command command)) {
            return reject(intent);
        }
        return switch (command) {
            case FIRE -> aimed.size() == due() ? fire(aimed) : refuse(new Refusal.WrongShotCount(due()));
            case YES -> aimed.size() == due() ? fire(aimed) : reject(intent);
            case UNDO -> aimed.isEmpty() ? stay(Notice.Mistake.NOTHING_TO_UNDO) : withdraw(aimed.get(aimed.size() - 1));
            case MENU -> Step.to(new PlayerMenu(this));
            case HINT -> hint();
            case HEAT -> switchHeat();
            case NEW -> Confirming.newGame(this);
            case RESIGN -> Step.to(new Confirming(Question.CONFIRM_RESIGN, this, this::resign));
            default -> reject(intent);
        };
    }

    private Step add(List<Coordinate> cells, boolean fireWhenFull) {
        List<Coordinate> volley = new ArrayList<>(aimed);
        volley.addAll(cells);
        Optional<Refusal> badCell = target().refusal(volley);
        if (badCell.isPresent() || volley.size() > due()) {
            return refuse(badCell.orElse(new Refusal.WrongShotCount(due())));
        }
        return fireWhenFull && volley.size() == due() ? fire(volley) : aim(volley);
    }

    private Step withdraw(Coordinate cell) {
        List<Coordinate> volley = new ArrayList<>(aimed);
        volley.remove(cell);
        return aim(volley);
    }

    private Step aim(List<Coordinate> volley) {
        return Step.to(new Battle(match, List.copyOf(volley), heat, heatSeen));
    }

    private Step refuse(Refusal refusal) {
        return stay(new Notice.Refused(refusal));
    }

    /** A volley aimed with the heat map's help counts as a hint. */
    private Step fire(List<Coordinate> volley) {
        Match fired = (heatSeen ? match.withHint() : match).play(new Move.Fire(shooter(), volley));
        return advance(fired, heat, new ArrayList<>(List.of(announce(fired))));
    }

    private Step hint() {
        Heatmap chances = Heatmap.of(target());
        List<Coordinate> cells = chances.best(due()).stream()
                .filter(cell -> !aimed.contains(cell))
                .limit(due() - aimed.size())
                .toList();
        if (cells.isEmpty()) {
            return stay(Notice.Mistake.NOT_NOW);
        }
        Notice hint = new Notice.Hint(cells, chances.chance(cells.get(0)), chances.isExact());
        return Step.to(new Battle(match.withHint(), aimed, heat, heatSeen), hint);
    }

    private Step switchHeat() {
        boolean on = !heat.get(shooter());
        return Step.to(
                new Battle(match, aimed, heat.with(shooter(), on), true),
                on ? Notice.News.HEAT_ON : Notice.News.HEAT_OFF);
    }

    private Step resign() {
        return Step.to(Ending.of(match.play(new Move.Resign(shooter()))));
    }
}

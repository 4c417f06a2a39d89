package battleship.flow.battle;

import battleship.computer.Heatmap;
import battleship.flow.Command;
import battleship.flow.Confirming;
import battleship.flow.CurrentGame;
import battleship.flow.Intent;
import battleship.flow.Services;
import battleship.flow.Step;
import battleship.flow.scene.Boards;
import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.game.Coordinate;
import battleship.game.Mark;
import battleship.game.Move;
import battleship.game.Pair;
import battleship.game.Refusal;
import battleship.game.Side;
import battleship.game.TargetView;
import battleship.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A player at this terminal chooses where to fire.
 *
 * @param aimed the cells of a salvo chosen so far
 * @param heatOn whether each side has the heat map switched on
 * @param heatCounted whether the heat map has been counted as a hint in this turn, which happens at most once
 */
record Aiming(CurrentGame current, List<Coordinate> aimed, Pair<Boolean> heatOn, boolean heatCounted)
        implements Battle {
    private Side shooter() {
        return current.game().turn();
    }

    private TargetView target() {
        return current.game().target(shooter());
    }

    private boolean isAgainstComputer() {
        return !current.seat(shooter().other()).player().isHuman();
    }

    private int due() {
        return current.game().shotsDue();
    }

    @Override
    public Prompt prompt() {
        Question question = due() == 1 ? Question.SHOT : aimed.size() < due() ? Question.SALVO : Question.SALVO_READY;
        Prompt prompt = Prompt.of(
                        question, current.seat(shooter()), target().size().lastCell(), aimed.size() + 1, due())
                .accepting(Command.MENU, Command.HINT, Command.HEAT, Command.NEW, Command.RESIGN);
        // Two humans get no Hint button, so that a stray click cannot take a hint.
        prompt = isAgainstComputer()
                ? prompt.accepting(Command.RESET).showingOnly(Command.MENU, Command.HINT, Command.RESET)
                : prompt.showingOnly(Command.MENU);
        prompt = aimed.isEmpty() ? prompt : prompt.offering(Command.UNDO);
        return question == Question.SALVO_READY ? prompt.offering(Command.FIRE) : prompt;
    }

    @Override
    public View view() {
        Boards boards = boards();
        Heatmap chances = heatOn.get(shooter()) ? Heatmap.of(target()) : null;
        return new View.Battle(boards.withFocused(boards.focused().aiming(aimed, chances)));
    }

    @Override
    public Step on(Intent intent) {
        if (intent instanceof Intent.Fire fire) {
            return add(fire.cells(), true);
        }
        if (intent instanceof Intent.Pick pick) {
            return pick(pick.cell());
        }
        if (!(intent instanceof Command command)) {
            return reject(intent);
        }
        return switch (command) {
            case FIRE -> aimed.size() == due() ? fire(aimed) : refuse(Refusal.wrongShotCount(due()));
            case YES -> aimed.size() == due() ? fire(aimed) : reject(intent);
            case UNDO ->
                aimed.isEmpty() ? stay(Message.problem("nothingToUndo")) : withdraw(aimed.get(aimed.size() - 1));
            case HINT -> hint();
            case HEAT -> switchHeat();
            case RESET -> isAgainstComputer() ? askToReset() : reject(intent);
            default -> onAnyTurn(intent);
        };
    }

    /** The opponent can change the game during this turn only by resigning, or the host by giving a name. */
    @Override
    public Step afterOtherSide(GameRecord record) {
        return record.game().isOver()
                ? afterMove(current.with(record))
                : Step.to(new Aiming(current.with(record), aimed, heatOn, heatCounted));
    }

    /** Picks a cell. Known water is refused while unknown cells remain, so that a slip of the mouse wastes no shot. */
    private Step pick(Coordinate cell) {
        if (aimed.contains(cell)) {
            return withdraw(cell);
        }
        boolean wasted = target().refusal(cell).isEmpty()
                && target().mark(cell) == Mark.DEDUCED
                && target().size().cells().stream()
                        .anyMatch(other -> target().mark(other) == Mark.UNKNOWN && !aimed.contains(other));
        return wasted ? stay(Message.problem("surelyWater", cell)) : add(List.of(cell), due() == 1);
    }

    private Step add(List<Coordinate> cells, boolean fireWhenFull) {
        List<Coordinate> volley = new ArrayList<>(aimed);
        volley.addAll(cells);
        Optional<Refusal> badCell = target().refusal(volley);
        if (badCell.isPresent() || volley.size() > due()) {
            return refuse(badCell.orElse(Refusal.wrongShotCount(due())));
        }
        return fireWhenFull && volley.size() == due() ? fire(volley) : aim(volley);
    }

    private Step withdraw(Coordinate cell) {
        return aim(aimed.stream().filter(other -> !other.equals(cell)).toList());
    }

    private Step aim(List<Coordinate> volley) {
        return Step.to(new Aiming(current, List.copyOf(volley), heatOn, heatCounted));
    }

    private Step fire(List<Coordinate> volley) {
        return afterMove(current.play(new Move.Fire(shooter(), volley)));
    }

    /** A reset gives up the whole match, because playing one game again would be a way to dodge a defeat. */
    private Step askToReset() {
        Question question = current.record().match().isOn() ? Question.CONFIRM_RESET_MATCH : Question.CONFIRM_RESET;
        return Confirming.ask(
                Prompt.of(question),
                this,
                asking -> Step.to(asking)
                        .doing(Services::discard)
                        .doing(services -> session().start(services, null)));
    }

    private Step hint() {
        Heatmap chances = Heatmap.of(target());
        List<Coordinate> cells = chances.best(due()).stream()
                .filter(cell -> !aimed.contains(cell))
                .limit(due() - aimed.size())
                .toList();
        if (cells.isEmpty()) {
            return stay(Message.problem("notNow"));
        }
        Notice hint = new Notice.Hint(cells, chances.chance(cells.get(0)), chances.isExact());
        return Step.to(new Aiming(current.withHint(), aimed, heatOn, heatCounted), hint);
    }

    /** The heat map counts as a hint as soon as it is shown. Otherwise quitting and resuming would make it free. */
    private Step switchHeat() {
        boolean on = !heatOn.get(shooter());
        return Step.to(
                new Aiming(heatCounted ? current : current.withHint(), aimed, heatOn.with(shooter(), on), true),
                on ? Message.HEAT_ON : Message.news("heatOff"));
    }
}

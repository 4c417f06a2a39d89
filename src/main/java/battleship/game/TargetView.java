package battleship.game;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An ocean as its attacker knows it. Built from the rules and the announced results alone, it holds no secret. */
public final class TargetView {
    private final Rules rules;
    private final Mark[] marks;
    private final List<Shot> shots;
    private final ShipSet afloat;

    private TargetView(Rules rules, Mark[] marks, List<Shot> shots, ShipSet afloat) {
        this.rules = rules;
        this.marks = marks;
        this.shots = shots;
        this.afloat = afloat;
    }

    public static TargetView unexplored(Rules rules) {
        Mark[] marks = new Mark[rules.size().area()];
        Arrays.fill(marks, Mark.UNKNOWN);
        return new TargetView(rules, marks, List.of(), rules.ships());
    }

    /** This view once the shot has been announced. */
    public TargetView after(Shot shot) {
        Refusal.requireNone(refusal(shot.cell()));
        Mark[] known = marks.clone();
        known[size().indexOf(shot.cell())] = shot.result().isHit() ? Mark.HIT : Mark.MISS;
        ShipSet left = afloat;
        if (shot.result() instanceof ShotResult.Sunk sunk) {
            markWreck(known, sunk.wreck());
            left = afloat.without(sunk.wreck().type());
        }
        return new TargetView(rules, known, Lists.plus(shots, shot), left);
    }

    private void markWreck(Mark[] known, Ship wreck) {
        for (Coordinate cell : wreck.cells()) {
            known[size().indexOf(cell)] = Mark.SUNK;
        }
        if (rules.spacing() == Spacing.APART) {
            for (Coordinate cell : wreck.surroundings(size())) {
                if (mark(cell) == Mark.UNKNOWN) {
                    known[size().indexOf(cell)] = Mark.DEDUCED;
                }
            }
        }
    }

    /** Why the cell cannot be fired at, if it cannot. */
    public Optional<Refusal> refusal(Coordinate cell) {
        if (!size().contains(cell)) {
            return Optional.of(new Refusal.Outside(size()));
        }
        return mark(cell).isShot() ? Optional.of(new Refusal.AlreadyShot(cell)) : Optional.empty();
    }

    /** Why the cells cannot all belong to one volley, if they cannot. */
    public Optional<Refusal> refusal(List<Coordinate> cells) {
        boolean[] taken = new boolean[marks.length];
        for (Coordinate cell : cells) {
            Optional<Refusal> refusal = refusal(cell);
            if (refusal.isPresent()) {
                return refusal;
            }
            if (taken[size().indexOf(cell)]) {
                return Optional.of(new Refusal.Repeated(cell));
            }
            taken[size().indexOf(cell)] = true;
        }
        return Optional.empty();
    }

    public Rules rules() {
        return rules;
    }

    /** False for a cell outside the ocean. */
    public boolean shows(Mark mark, Coordinate cell) {
        return size().contains(cell) && mark(cell) == mark;
    }

    public Size size() {
        return rules.size();
    }

    public Mark mark(Coordinate cell) {
        return marks[size().indexOf(cell)];
    }

    /** Every shot so far, oldest first. */
    public List<Shot> shots() {
        return shots;
    }

    public int shotCount() {
        return shots.size();
    }

    /** The shots that hit or sank a ship. */
    public int hitCount() {
        return (int) shots.stream().filter(shot -> shot.result().isHit()).count();
    }

    /** The cells that may still be fired at, deduced water included. */
    public int unshotCount() {
        return marks.length - shots.size();
    }

    public List<Ship> wrecks() {
        return shots.stream()
                .flatMap(shot ->
                        shot.result() instanceof ShotResult.Sunk sunk ? Stream.of(sunk.wreck()) : Stream.empty())
                .toList();
    }

    public ShipSet afloat() {
        return afloat;
    }
}

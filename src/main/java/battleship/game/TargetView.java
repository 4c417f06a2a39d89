package battleship.game;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An ocean as its attacker knows it. It is built only from the rules and the announced results, so it can be shown to
 * anyone, or given to the computer, without revealing a ship.
 */
public final class TargetView {
    private final Rules rules;
    private final Mark[] marks;
    private final List<Shot> shots;
    private final ShipSet afloat;
    private final Map<Shot, List<Coordinate>> contacts;

    private TargetView(
            Rules rules, Mark[] marks, List<Shot> shots, ShipSet afloat, Map<Shot, List<Coordinate>> contacts) {
        this.rules = rules;
        this.marks = marks;
        this.shots = shots;
        this.afloat = afloat;
        this.contacts = contacts;
    }

    public static TargetView unexplored(Rules rules) {
        Mark[] marks = new Mark[rules.size().area()];
        Arrays.fill(marks, Mark.UNKNOWN);
        return new TargetView(rules, marks, List.of(), rules.ships(), Map.of());
    }

    public TargetView after(Shot shot) {
        return after(List.of(shot));
    }

    /** Returns this view with the results of a volley added. */
    public TargetView after(List<Shot> volley) {
        Mark[] known = marks.clone();
        ShipSet left = afloat;
        List<Shot> all = shots;
        for (Shot shot : volley) {
            Refusal.requireNone(refusal(shot.cell()));
            all = Lists.plus(all, shot);
            known[size().indexOf(shot.cell())] = shot.result().isHit() ? Mark.HIT : Mark.MISS;
            if (shot.result() instanceof ShotResult.Sunk sunk) {
                markWreck(known, sunk.wreck());
                left = left.without(sunk.wreck().type());
            }
        }
        boolean hasSonar = rules.get(Rule.SONAR) != Sonar.OFF;
        return new TargetView(rules, known, all, left, hasSonar ? applySonar(known, volley) : contacts);
    }

    /** Marks the water that the volley's misses reveal, and returns the updated {@link #contactsByMiss}. */
    private Map<Shot, List<Coordinate>> applySonar(Mark[] known, List<Shot> volley) {
        Map<Shot, List<Coordinate>> open = new LinkedHashMap<>(contacts);
        for (Shot shot : volley) {
            open.values().removeIf(cells -> shot.result().isHit() && cells.contains(shot.cell()));
        }
        for (Shot shot : volley) {
            if (shot.result() instanceof ShotResult.Miss miss) {
                for (int nearer = 1; nearer < miss.distance(); nearer++) {
                    markWater(known, size().ring(shot.cell(), nearer));
                }
                if (miss.isContact()) {
                    open.put(shot, size().ring(shot.cell(), miss.distance()));
                }
            }
        }
        open.replaceAll((miss, cells) -> cells.stream()
                .filter(cell -> known[size().indexOf(cell)] == Mark.UNKNOWN)
                .toList());
        return Collections.unmodifiableMap(open);
    }

    private void markWreck(Mark[] known, Ship wreck) {
        for (Coordinate cell : wreck.cells()) {
            known[size().indexOf(cell)] = Mark.SUNK;
        }
        if (rules.spacing() == Spacing.APART) {
            markWater(known, wreck.surroundings(size()));
        }
    }

    private void markWater(Mark[] known, List<Coordinate> cells) {
        for (Coordinate cell : cells) {
            if (known[size().indexOf(cell)] == Mark.UNKNOWN) {
                known[size().indexOf(cell)] = Mark.DEDUCED;
            }
        }
    }

    /** Returns the reason why the cell cannot be fired at, or empty if it can. */
    public Optional<Refusal> refusal(Coordinate cell) {
        if (!size().contains(cell)) {
            return Optional.of(Refusal.outside(size()));
        }
        return mark(cell).isShot() ? Optional.of(Refusal.of("refusal.alreadyShot", cell)) : Optional.empty();
    }

    /** Returns the reason why the cells cannot be fired at in one volley, or empty if they can. */
    public Optional<Refusal> refusal(List<Coordinate> cells) {
        Set<Coordinate> seen = new HashSet<>();
        for (Coordinate cell : cells) {
            Optional<Refusal> refusal = refusal(cell);
            if (refusal.isPresent()) {
                return refusal;
            }
            if (!seen.add(cell)) {
                return Optional.of(Refusal.of("refusal.repeated", cell));
            }
        }
        return Optional.empty();
    }

    public Rules rules() {
        return rules;
    }

    /** Whether the cell has that mark. Unlike {@link #mark}, this accepts a cell outside the ocean, and says no. */
    public boolean shows(Mark mark, Coordinate cell) {
        return size().contains(cell) && mark(cell) == mark;
    }

    public Size size() {
        return rules.size();
    }

    public Mark mark(Coordinate cell) {
        return marks[size().indexOf(cell)];
    }

    /** The result of the shot at a cell, or empty if the cell has not been fired at. */
    public Optional<ShotResult> resultAt(Coordinate cell) {
        return shots.stream()
                .filter(shot -> shot.cell().equals(cell))
                .map(Shot::result)
                .findFirst();
    }

    /** The ship type announced for a hit at that cell. It is empty if hits are anonymous or the ship has sunk. */
    public Optional<ShipType> typeHitAt(Coordinate cell) {
        return mark(cell) == Mark.HIT && resultAt(cell).orElseThrow() instanceof ShotResult.Hit hit
                ? Optional.ofNullable(hit.type())
                : Optional.empty();
    }

    /** The hits on ships of that type that are still afloat, in reading order. Anonymous hits are not included. */
    public List<Coordinate> openHitsOn(ShipType type) {
        return size().cells().stream()
                .filter(cell -> typeHitAt(cell).equals(Optional.of(type)))
                .toList();
    }

    /**
     * The open sonar contacts. A contact is a list of unknown cells, of which at least one holds a ship. It stays open
     * until a shot hits one of them.
     */
    public List<List<Coordinate>> contacts() {
        return List.copyOf(contacts.values());
    }

    /** The open {@link #contacts}, keyed by the miss that made each, oldest first. */
    public Map<Shot, List<Coordinate>> contactsByMiss() {
        return contacts;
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

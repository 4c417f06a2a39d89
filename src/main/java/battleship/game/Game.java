package battleship.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game is its rules and its moves: {@link #play} is the one way forward, for playing, resuming and replaying. */
public final class Game {
    private final Side first;
    private final Pair<Ocean> oceans;
    private final List<Volley> volleys;
    private final @Nullable Side resigned;
    private final Side turn;

    private Game(Side first, Pair<Ocean> oceans, List<Volley> volleys, @Nullable Side resigned) {
        this.first = first;
        this.oceans = oceans;
        this.volleys = volleys;
        this.resigned = resigned;
        this.turn = volleys.isEmpty() ? first : rules().turns().shooterAfter(volleys.get(volleys.size() - 1));
    }

    public static Game start(Rules rules, Side first) {
        if (rules.ships().isEmpty()) {
            throw new IllegalArgumentException("A game needs a ship");
        }
        Ocean empty = Ocean.of(Fleet.empty(rules));
        return new Game(first, new Pair<>(empty, empty), List.of(), null);
    }

    /** Why the move cannot be played, if it cannot. */
    public Optional<Refusal> refusal(Move move) {
        if (isOver()) {
            return Optional.of(Refusal.GAME_OVER);
        }
        if (move instanceof Move.Place place) {
            return fleet(place.side()).refusal(place.ship());
        }
        if (!fleetsAreComplete()) {
            return Optional.of(Refusal.FLEETS_INCOMPLETE);
        }
        if (!(move instanceof Move.Fire fire)) {
            return Optional.empty();
        }
        if (fire.side() != turn()) {
            return Optional.of(Refusal.OUT_OF_TURN);
        }
        Optional<Refusal> badCell = target(fire.side()).refusal(fire.cells());
        return badCell.isPresent() || fire.cells().size() == shotsDue()
                ? badCell
                : Optional.of(Refusal.wrongShotCount(shotsDue()));
    }

    /** The game after a move, which must have no {@link #refusal}. */
    public Game play(Move move) {
        Refusal.requireNone(refusal(move));
        if (move instanceof Move.Place place) {
            return withFleet(place.side(), fleet(place.side()).with(place.ship()));
        }
        if (move instanceof Move.Fire fire) {
            return fire(fire.side(), fire.cells());
        }
        return new Game(first, oceans, volleys, move.side());
    }

    private Game fire(Side shooter, List<Coordinate> cells) {
        Ocean ocean = ocean(shooter.other()).fire(cells);
        List<Shot> shots = new ArrayList<>(cells.size());
        for (int i = target(shooter).shotCount(); i < ocean.view().shotCount(); i++) {
            shots.add(ocean.view().shots().get(i));
        }
        return new Game(
                first, oceans.with(shooter.other(), ocean), Lists.plus(volleys, new Volley(shooter, shots)), null);
    }

    /** Replaces a side's placements, which is possible until the first shot. */
    public Game withFleet(Side side, Fleet fleet) {
        if (volleyCount() > 0 || resigned != null) {
            throw new IllegalStateException("The battle has begun");
        }
        return new Game(first, oceans.with(side, Ocean.of(fleet)), volleys, null);
    }

    /** The battle before its first volley and after each one. A resignation is left out. */
    public List<Game> positions() {
        Game position = new Game(first, Pair.of(side -> Ocean.of(fleet(side))), List.of(), null);
        List<Game> positions = new ArrayList<>(List.of(position));
        for (Volley volley : volleys()) {
            position = position.play(new Move.Fire(volley.shooter(), volley.cells()));
            positions.add(position);
        }
        return positions;
    }

    public Rules rules() {
        return oceans.one().fleet().rules();
    }

    public Side first() {
        return first;
    }

    public Ocean ocean(Side owner) {
        return oceans.get(owner);
    }

    public Fleet fleet(Side owner) {
        return ocean(owner).fleet();
    }

    /** The enemy's ocean as the shooter knows it. */
    public TargetView target(Side shooter) {
        return ocean(shooter.other()).view();
    }

    public boolean fleetsAreComplete() {
        return fleet(Side.ONE).isComplete() && fleet(Side.TWO).isComplete();
    }

    /** Who fires next. */
    public Side turn() {
        return turn;
    }

    /** How many cells the next volley must have. */
    public int shotsDue() {
        return rules().turns().shotsDue(ocean(turn()).view().afloat().total(), target(turn()));
    }

    public List<Volley> volleys() {
        return volleys;
    }

    /** The last volleys, oldest first. */
    public List<Volley> latestVolleys(int count) {
        return volleys.subList(Math.max(0, volleys.size() - count), volleys.size());
    }

    public int volleyCount() {
        return volleys.size();
    }

    public Optional<Side> resigned() {
        return Optional.ofNullable(resigned);
    }

    public Optional<Side> winner() {
        if (hasLost(Side.ONE)) {
            return Optional.of(Side.TWO);
        }
        return hasLost(Side.TWO) ? Optional.of(Side.ONE) : Optional.empty();
    }

    private boolean hasLost(Side side) {
        return side == resigned || ocean(side).isDefeated();
    }

    public boolean hasShip() {
        return fleet(Side.ONE).size() + fleet(Side.TWO).size() > 0;
    }

    /** Whether there is something to come back to: a ship is placed, and nobody has won. */
    public boolean isUnderWay() {
        return hasShip() && !isOver();
    }

    public boolean isOver() {
        return hasLost(Side.ONE) || hasLost(Side.TWO);
    }
}

package battleship.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of one game: two oceans, and the volleys fired so far. A game never changes. To make a move, ask for its
 * {@link #refusal} first, and then {@link #play} it to get the next state.
 *
 * <p>The ships are placed first. A saved game places them one by one with {@link Move.Place}. A live game sets a whole
 * fleet with {@link #withFleet}, because players may take ships back.
 */
public final class Game {
    private final Side first;
    private final Pair<Ocean> oceans;
    private final List<Volley> volleys;
    private final @Nullable Side resigned;

    private Game(Side first, Pair<Ocean> oceans, List<Volley> volleys, @Nullable Side resigned) {
        this.first = first;
        this.oceans = oceans;
        this.volleys = volleys;
        this.resigned = resigned;
    }

    public static Game start(Rules rules, Side first) {
        if (rules.ships().isEmpty()) {
            throw new IllegalArgumentException("A game needs a ship");
        }
        Ocean empty = Ocean.of(Fleet.empty(rules));
        return new Game(first, new Pair<>(empty, empty), List.of(), null);
    }

    /** Returns the reason why the rules forbid the move, or empty if they allow it. */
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
        return move instanceof Move.Fire fire ? refusalOfVolley(fire) : Optional.empty();
    }

    private Optional<Refusal> refusalOfVolley(Move.Fire fire) {
        if (fire.side() != turn()) {
            return Optional.of(Refusal.OUT_OF_TURN);
        }
        Optional<Refusal> badCell = target(fire.side()).refusal(fire.cells());
        if (badCell.isPresent()) {
            return badCell;
        }
        return fire.cells().size() == shotsDue() ? Optional.empty() : Optional.of(Refusal.wrongShotCount(shotsDue()));
    }

    /** Returns the game after the move. The move must have no {@link #refusal}. */
    public Game play(Move move) {
        Refusal.requireNone(refusal(move));
        if (move instanceof Move.Place place) {
            return withFleet(place.side(), fleet(place.side()).with(place.ship()));
        }
        if (move instanceof Move.Fire fire) {
            return fire(fire.side(), fire.cells());
        }
        Side resigning = move.side();
        return new Game(first, oceans, volleys, resigning);
    }

    private Game fire(Side shooter, List<Coordinate> cells) {
        Ocean ocean = ocean(shooter.other()).fire(cells);
        List<Shot> shots = ocean.view().shots();
        Volley volley = new Volley(shooter, shots.subList(shots.size() - cells.size(), shots.size()));
        return new Game(first, oceans.with(shooter.other(), ocean), Lists.plus(volleys, volley), null);
    }

    /** Returns the game with that side's fleet replaced. This is allowed only before the first shot. */
    public Game withFleet(Side side, Fleet fleet) {
        if (volleyCount() > 0 || resigned != null) {
            throw new IllegalStateException("The battle has begun");
        }
        return new Game(first, oceans.with(side, Ocean.of(fleet)), volleys, null);
    }

    /** The game before the first volley and after each volley. A resignation is left out. */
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

    /** The side that fires first. */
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

    /** The side that fires next. */
    public Side turn() {
        return volleys.isEmpty() ? first : rules().turns().shooterAfter(volleys.get(volleys.size() - 1));
    }

    /** How many cells the next volley must have. */
    public int shotsDue() {
        int shipsAfloat = ocean(turn()).view().afloat().total();
        return rules().turns().shotsDue(shipsAfloat, target(turn()));
    }

    public List<Volley> volleys() {
        return volleys;
    }

    /** The last {@code count} volleys, oldest first. */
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

    /** Whether either side has placed a ship. */
    public boolean hasShip() {
        return fleet(Side.ONE).size() + fleet(Side.TWO).size() > 0;
    }

    public boolean isOver() {
        return hasLost(Side.ONE) || hasLost(Side.TWO);
    }
}

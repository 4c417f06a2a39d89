package battleship.computer;

import battleship.game.Coordinate;
import battleship.game.Fleet;
import battleship.game.Rules;
import battleship.game.TargetView;
import battleship.habit.Habits;
import battleship.layout.RandomFleets;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Works out the odds, adjusts them for the opponent's habits, and fires at the cells with the best {@link Scoring
 * scores}. {@code hard} knows the habits of people in general, and the rival those of the player that it meets. There
 * is no exact search of the endgame, because one over the last 200 layouts saves only about 0.01 shots.
 */
public final class HardStrategy implements Strategy {

    private final Habits habits;

    /**
     * The expectation depends only on the rules, so it is kept between moves. That makes them about three times as
     * fast.
     */
    private volatile @Nullable Expectation expectation;

    public HardStrategy() {
        this(Habits.UNKNOWN);
    }

    HardStrategy(Habits habits) {
        this.habits = habits;
    }

    @Override
    public List<Coordinate> aim(TargetView view, int shots, RandomGenerator random) {
        HardScores position = scores(view);
        int batch = HardScores.shotsPerScoring(shots);
        CellPicker picker = new CellPicker(view);
        List<Coordinate> salvo = List.of();
        while (salvo.size() < shots) {
            position = position.beside(salvo);
            salvo = picker.pick(position.raisedAtRandom(random), Math.min(batch, shots - salvo.size()));
        }
        return salvo;
    }

    @Override
    public Fleet hide(Rules rules, RandomGenerator random) {
        return FleetHider.improve(RandomFleets.random(rules, random), habits.shelter(rules.size()), random);
    }

    /** The scores for a single shot, or for the first of a salvo. */
    public HardScores scores(TargetView view) {
        Expectation known = expectation;
        if (known == null || !known.rules().equals(view.rules())) {
            known = new Expectation(habits, view.rules());
            expectation = known;
        }
        Position position = Position.of(view);
        return new HardScores(position.candidates(), known.chances(position));
    }
}

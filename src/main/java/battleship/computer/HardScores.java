package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.game.Coordinate;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** How much {@code hard} wants each cell of one position, before it adds its random noise. */
public final class HardScores {
    /** What remains of a place's chance once the salvo crosses it. A little, so that spare shots may still hit. */
    private static final double ONCE_CROSSED = 0.01;

    /** The same for a place that the salvo's sonar will hear. */
    private static final double ONCE_HEARD = 0.3;

    /** The share by which a score may be raised at random, so that games do not follow one pattern. */
    private static final double NOISE = 0.07;

    /** How often the scores are renewed within one salvo, at most. */
    private static final int RESCORINGS = 12;

    private final Candidates candidates;
    private final double[] chances;
    private final double[] scores;

    /** {@code chances} are by place id. */
    HardScores(Candidates candidates, double[] chances) {
        this.candidates = candidates;
        this.chances = chances;
        scores = Scoring.of(candidates, chances);
    }

    /** Zero or more. Scores compare within one position only. */
    public double of(Coordinate cell) {
        return scores[candidates.size().indexOf(cell)];
    }

    /** By cell in reading order, how well one more shot in a salvo would search by sonar: 0 to 1, and 0 without one. */
    public double[] probesBeside(List<Coordinate> salvo) {
        return candidates.sonarRange() == 0
                ? new double[scores.length]
                : SonarEchoes.probes(candidates, chances, chancesBeside(salvo));
    }

    /** The scores for one more shot in a salvo. One hit finds a ship, so it should look where the others do not. */
    public HardScores beside(List<Coordinate> salvo) {
        return salvo.isEmpty() ? this : new HardScores(candidates, chancesBeside(salvo));
    }

    /** For each cell of a salvo, the scores by which {@code hard} would have chosen after the cells before it. */
    public List<HardScores> along(List<Coordinate> salvo) {
        List<HardScores> each = new ArrayList<>();
        HardScores position = this;
        for (int shot = 0; shot < salvo.size(); shot++) {
            position = shot % shotsPerScoring(salvo.size()) == 0 ? position.beside(salvo.subList(0, shot)) : position;
            each.add(position);
        }
        return each;
    }

    static int shotsPerScoring(int shots) {
        return (shots + RESCORINGS - 1) / RESCORINGS;
    }

    private double[] chancesBeside(List<Coordinate> salvo) {
        double[] aimedAt = new double[scores.length];
        double[] heard = new double[scores.length];
        Size size = candidates.size();
        for (Coordinate cell : salvo) {
            aimedAt[size.indexOf(cell)] = 1;
            for (int distance = 1; distance <= candidates.sonarRange(); distance++) {
                size.ring(cell, distance).forEach(near -> heard[size.indexOf(near)] = 1);
            }
        }
        double[] discounted = chances.clone();
        for (Candidate candidate : candidates.all()) {
            if (!candidate.isWounded()) {
                discounted[candidate.id()] *=
                        candidate.sumOf(aimedAt) > 0 ? ONCE_CROSSED : candidate.sumOf(heard) > 0 ? ONCE_HEARD : 1;
            }
        }
        return discounted;
    }

    /** By cell in reading order. */
    double[] raisedAtRandom(RandomGenerator random) {
        double[] raised = new double[scores.length];
        Arrays.setAll(raised, cell -> scores[cell] * (1 + NOISE * random.nextDouble()));
        return raised;
    }
}

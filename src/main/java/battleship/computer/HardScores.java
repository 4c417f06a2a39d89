package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.game.Coordinate;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** The score that the hard level gives to each cell of one position, before it adds random noise. */
public final class HardScores {
    /**
     * A place's chance is multiplied by this if an earlier shot of the salvo already aims at it. The factor is not 0,
     * so that a salvo's spare shots still go where they may hit.
     */
    private static final double ONCE_CROSSED = 0.01;

    /** A place's chance is multiplied by this if it is within sonar range of an earlier shot of the salvo. */
    private static final double ONCE_HEARD = 0.3;

    /** A score is raised at random by up to this share, which varies the games at no measurable cost in shots. */
    private static final double NOISE = 0.07;

    /** A salvo may have hundreds of shots, so the cells are scored again at most this many times within it. */
    private static final int RESCORINGS = 12;

    private final Candidates candidates;
    private final double[] chances;
    private final double[] scores;

    HardScores(Candidates candidates, double[] chances) {
        this.candidates = candidates;
        this.chances = chances;
        scores = Scoring.of(candidates, chances);
    }

    /** A score is zero or more, and can be compared only with others of the same position. */
    public double of(Coordinate cell) {
        return scores[candidates.size().indexOf(cell)];
    }

    /** For each cell, how well one more shot in a salvo would search by sonar, from 0 to 1. Without a sonar it is 0. */
    public double[] probesBeside(List<Coordinate> salvo) {
        return candidates.sonarRange() == 0
                ? new double[scores.length]
                : SonarEchoes.probes(candidates, chances, chancesBeside(salvo));
    }

    /**
     * The scores for adding one more shot to a salvo. One hit is enough to find a ship, so places that the salvo
     * already aims at score less.
     */
    public HardScores beside(List<Coordinate> salvo) {
        return salvo.isEmpty() ? this : new HardScores(candidates, chancesBeside(salvo));
    }

    /** Returns one set of scores for each shot of a salvo. Each set takes the earlier shots into account. */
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

    double[] raisedAtRandom(RandomGenerator random) {
        double[] raised = new double[scores.length];
        Arrays.setAll(raised, cell -> scores[cell] * (1 + NOISE * random.nextDouble()));
        return raised;
    }
}

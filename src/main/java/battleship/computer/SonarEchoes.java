package battleship.computer;

import battleship.computer.odds.Candidate;
import battleship.computer.odds.Candidates;
import battleship.computer.odds.Probability;
import battleship.game.Mark;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The chance of each answer that the sonar can give to a shot. To keep this quick, the candidates are put in groups
 * that are taken to be independent: one group for each clue, and one for each length among the rest.
 */
final class SonarEchoes {
    private final Candidates candidates;
    private final double[] chances;
    private final int range;

    /**
     * For each distance and cell, the chance that no unhit part of a ship is that near. Distance 0 is the cell itself.
     */
    private final double[][] silence;

    SonarEchoes(Candidates candidates, double[] chances) {
        this.candidates = candidates;
        this.chances = chances;
        range = candidates.sonarRange();
        silence = new double[range + 1][candidates.size().area()];
        for (double[] byCell : silence) {
            Arrays.fill(byCell, 1);
        }
        Map<Integer, List<Candidate>> groups = new TreeMap<>();
        for (Candidate candidate : candidates.all()) {
            if (chances[candidate.id()] > 0) {
                int group = -candidate.length();
                for (int clue : candidates.clues().explainedBy(candidate)) {
                    group = group < 0 ? clue : Math.min(group, clue);
                }
                groups.computeIfAbsent(group, first -> new ArrayList<>()).add(candidate);
            }
        }
        groups.values().forEach(this::listenTo);
    }

    /**
     * How much a shot at each cell would tell about the ships that no clue points to, from 0 to 1. The best cell gets
     * the chance that such a ship remains.
     *
     * @param discounted the chances, lowered for the places that the rest of a salvo already looks at
     */
    static double[] probes(Candidates candidates, double[] chances, double[] discounted) {
        double[] unheard = new double[chances.length];
        double ships = 0;
        for (Candidate candidate : candidates.all()) {
            if (candidates.clues().explainedBy(candidate).length == 0) {
                unheard[candidate.id()] = discounted[candidate.id()];
                ships += chances[candidate.id()];
            }
        }
        double[] probes = new double[candidates.size().area()];
        SonarEchoes echoes = new SonarEchoes(candidates, unheard);
        Arrays.setAll(probes, cell -> candidates.mark(cell).isShot() ? 0 : echoes.information(cell));
        double best = Math.max(Arrays.stream(probes).max().orElseThrow(), Probability.EPSILON);
        double remaining = Math.min(ships, 1);
        return Arrays.stream(probes).map(bits -> remaining * bits / best).toArray();
    }

    /** How many bits the answer is expected to tell: its entropy. */
    double information(int cell) {
        double bits = 0;
        double unanswered = 1;
        for (double[] byCell : silence) {
            bits += Probability.bits(unanswered - byCell[cell]);
            unanswered = byCell[cell];
        }
        return bits + Probability.bits(unanswered);
    }

    private void listenTo(List<Candidate> group) {
        Size size = candidates.size();
        double ships =
                group.stream().mapToDouble(candidate -> chances[candidate.id()]).sum();
        for (int distance = 0; distance <= range; distance++) {
            double[][] steps = new double[size.height() + 1][size.width() + 1];
            for (Candidate candidate : group) {
                addSurroundings(candidate, distance, steps);
            }
            double[] near = new double[size.width()];
            for (int row = 0; row < size.height(); row++) {
                double inRow = 0;
                for (int column = 0; column < size.width(); column++) {
                    inRow += steps[row][column];
                    near[column] += inRow;
                    double unheard = Math.max(1 - near[column] / ships, 0);
                    silence[distance][row * size.width() + column] *= Probability.allOf(unheard, ships);
                }
            }
        }
    }

    /**
     * Adds the candidate's chance to the cells within that distance of its unhit parts, as one rectangle for each part.
     */
    private void addSurroundings(Candidate candidate, int distance, double[][] steps) {
        int reached = -distance;
        for (int first = 0; first < candidate.length(); first++) {
            int end = first;
            while (end < candidate.length() && candidates.mark(candidate.cell(end)) != Mark.HIT) {
                end++;
            }
            if (end > first) {
                int from = Math.max(first - distance, reached);
                reached = end + distance;
                if (candidate.place().isVertical()) {
                    addRectangle(candidate, -distance, from, distance + 1, reached, steps);
                } else {
                    addRectangle(candidate, from, -distance, reached, distance + 1, steps);
                }
            }
            first = end;
        }
    }

    /**
     * Marks only the corners of the rectangle, which {@link #listenTo} fills in by running sums. The sides are counted
     * from the candidate's first cell, and the right and bottom ones are excluded.
     */
    private void addRectangle(Candidate candidate, int left, int top, int right, int bottom, double[][] steps) {
        double[] above =
                steps[clamp(candidate.place().top() + top, candidates.size().height())];
        double[] below =
                steps[clamp(candidate.place().top() + bottom, candidates.size().height())];
        int from = clamp(candidate.place().left() + left, candidates.size().width());
        int to = clamp(candidate.place().left() + right, candidates.size().width());
        above[from] += chances[candidate.id()];
        above[to] -= chances[candidate.id()];
        below[from] -= chances[candidate.id()];
        below[to] += chances[candidate.id()];
    }

    private static int clamp(int value, int most) {
        return Math.max(0, Math.min(value, most));
    }
}

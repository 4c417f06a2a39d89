package battleship.computer.hard;

import battleship.computer.odds.CandidatePlace;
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
 * The chance of each answer to a shot under the sonar. The places that explain one clue are taken as rivals for one
 * ship, and so are the other places of one length; these groups are taken as independent.
 */
public final class SonarEchoes {
    private static final double LOG_OF_TWO = StrictMath.log(2);

    private final Candidates candidates;
    private final double[] chances;
    private final int range;

    /** By distance and cell, the chance that no unhit ship cell is that near. Distance 0 is the cell itself. */
    private final double[][] silence;

    /** {@code chances} are by place id. */
    SonarEchoes(Candidates candidates, double[] chances) {
        this.candidates = candidates;
        this.chances = chances;
        range = candidates.sonarRange();
        silence = new double[range + 1][candidates.size().area()];
        for (double[] byCell : silence) {
            Arrays.fill(byCell, 1);
        }
        Map<Integer, List<CandidatePlace>> groups = new TreeMap<>();
        for (CandidatePlace place : candidates.all()) {
            if (chances[place.id()] > 0) {
                int group = -place.length();
                for (int clue : candidates.clues().explainedBy(place)) {
                    group = group < 0 ? clue : Math.min(group, clue);
                }
                groups.computeIfAbsent(group, first -> new ArrayList<>()).add(place);
            }
        }
        groups.values().forEach(this::listenTo);
    }

    /**
     * What each unshot cell would tell of the ships that no clue points to, as a share of the most that any would. It
     * shrinks with the chance that such a ship remains.
     */
    public static double[] probes(Candidates candidates, double[] chances) {
        double[] probes = new double[candidates.size().area()];
        if (candidates.sonarRange() == 0) {
            return probes;
        }
        double[] unheard = chances.clone();
        for (CandidatePlace place : candidates.all()) {
            unheard[place.id()] *= candidates.clues().explainedBy(place).length == 0 ? 1 : 0;
        }
        SonarEchoes echoes = new SonarEchoes(candidates, unheard);
        Arrays.setAll(probes, cell -> candidates.mark(cell).isShot() ? 0 : echoes.information(cell));
        double best = Math.max(Arrays.stream(probes).max().orElseThrow(), Probability.EPSILON);
        double remaining = Math.min(Arrays.stream(unheard).sum(), 1);
        return Arrays.stream(probes).map(bits -> remaining * bits / best).toArray();
    }

    /** How many bits the answer is expected to tell: its entropy. */
    double information(int cell) {
        double bits = 0;
        double unanswered = 1;
        for (double[] byCell : silence) {
            bits += bits(unanswered - byCell[cell]);
            unanswered = byCell[cell];
        }
        return bits + bits(unanswered);
    }

    private static double bits(double chance) {
        return chance > 0 ? -chance * StrictMath.log(chance) / LOG_OF_TWO : 0;
    }

    private void listenTo(List<CandidatePlace> group) {
        double[][] shipsAt = new double[range + 1][candidates.size().area()];
        double ships = 0;
        for (CandidatePlace place : group) {
            ships += chances[place.id()];
            addByDistance(place, shipsAt);
        }
        for (int cell = 0; cell < candidates.size().area(); cell++) {
            double near = 0;
            for (int distance = 0; distance <= range; distance++) {
                near += shipsAt[distance][cell];
                silence[distance][cell] *= Probability.allOf(Math.max(1 - near / ships, 0), ships);
            }
        }
    }

    private void addByDistance(CandidatePlace place, double[][] shipsAt) {
        Size size = candidates.size();
        for (int along = -range; along < place.length() + range; along++) {
            int lengthwise = stepsToUnhitCell(place, along);
            for (int across = -range; across <= range && lengthwise <= range; across++) {
                int column = place.column() + (place.vertical() ? across : along);
                int row = place.row() + (place.vertical() ? along : across);
                if (column >= 0 && column < size.width() && row >= 0 && row < size.height()) {
                    shipsAt[Math.max(lengthwise, Math.abs(across))][row * size.width() + column] += chances[place.id()];
                }
            }
        }
    }

    private int stepsToUnhitCell(CandidatePlace place, int along) {
        int steps = Integer.MAX_VALUE;
        for (int i = 0; i < place.length(); i++) {
            if (candidates.mark(place.cell(i)) != Mark.HIT) {
                steps = Math.min(steps, Math.abs(along - i));
            }
        }
        return steps;
    }
}

package battleship.computer.odds;

import battleship.game.Coordinate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * What a layout must explain. A clue is a set of cells of which at least one holds a ship: a hit, or a sonar contact.
 * The hits are numbered first. The contacts follow from the narrowest, since a ship that explains a narrow one often
 * explains a wider one too.
 */
public final class Clues {
    private final List<List<Candidate>> placesByClue = new ArrayList<>();
    private final int[][] cluesByPlace;

    Clues(Candidates candidates, List<List<Coordinate>> contacts) {
        int[][] cluesByCell = new int[candidates.size().area()][0];
        candidates.hits().forEach(hit -> add(cluesByCell, candidates.size().indexOf(hit.cell())));
        contacts.stream()
                .sorted(Comparator.comparingInt(List::size))
                .forEach(cells -> add(
                        cluesByCell,
                        cells.stream().mapToInt(candidates.size()::indexOf).toArray()));
        cluesByPlace = new int[candidates.all().size()][];
        Arrays.fill(cluesByPlace, new int[0]);
        for (Candidate candidate : candidates.all()) {
            for (int i = 0; i < candidate.length(); i++) {
                for (int clue : cluesByCell[candidate.cell(i)]) {
                    link(candidate, clue);
                }
            }
        }
    }

    private void add(int[][] cluesByCell, int... cells) {
        for (int cell : cells) {
            cluesByCell[cell] = plus(cluesByCell[cell], count());
        }
        placesByClue.add(new ArrayList<>());
    }

    private void link(Candidate candidate, int clue) {
        List<Candidate> places = placesByClue.get(clue);
        if (places.isEmpty() || places.get(places.size() - 1).id() != candidate.id()) {
            places.add(candidate);
            cluesByPlace[candidate.id()] = plus(cluesByPlace[candidate.id()], clue);
        }
    }

    private static int[] plus(int[] clues, int clue) {
        int[] longer = Arrays.copyOf(clues, clues.length + 1);
        longer[clues.length] = clue;
        return longer;
    }

    int count() {
        return placesByClue.size();
    }

    List<Candidate> placesExplaining(int clue) {
        return placesByClue.get(clue);
    }

    public int[] explainedBy(Candidate candidate) {
        return cluesByPlace[candidate.id()];
    }
}

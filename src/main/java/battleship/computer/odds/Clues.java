package battleship.computer.odds;

import battleship.game.Coordinate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * What a layout must explain. A clue is a set of cells of which one at least holds a ship: a hit, or a sonar contact.
 * The hits come first, then the contacts from the narrowest, since a ship that explains one often explains a wider one.
 */
public final class Clues {
    private final List<List<CandidatePlace>> placesByClue = new ArrayList<>();
    private final int[][] cluesByPlace;

    Clues(Candidates candidates, List<List<Coordinate>> contacts) {
        int[][] cluesByCell = new int[candidates.size().area()][0];
        for (int hit : candidates.hits()) {
            add(cluesByCell, hit);
        }
        contacts.stream()
                .sorted(Comparator.comparingInt(List::size))
                .forEach(cells -> add(
                        cluesByCell,
                        cells.stream().mapToInt(candidates.size()::indexOf).toArray()));
        cluesByPlace = new int[candidates.all().size()][];
        Arrays.fill(cluesByPlace, new int[0]);
        for (CandidatePlace place : candidates.all()) {
            for (int i = 0; i < place.length(); i++) {
                for (int clue : cluesByCell[place.cell(i)]) {
                    link(place, clue);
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

    private void link(CandidatePlace place, int clue) {
        List<CandidatePlace> places = placesByClue.get(clue);
        if (places.isEmpty() || places.get(places.size() - 1).id() != place.id()) {
            places.add(place);
            cluesByPlace[place.id()] = plus(cluesByPlace[place.id()], clue);
        }
    }

    private static int[] plus(int[] clues, int clue) {
        int[] longer = Arrays.copyOf(clues, clues.length + 1);
        longer[clues.length] = clue;
        return longer;
    }

    public int count() {
        return placesByClue.size();
    }

    List<CandidatePlace> placesExplaining(int clue) {
        return placesByClue.get(clue);
    }

    public int[] explainedBy(CandidatePlace place) {
        return cluesByPlace[place.id()];
    }
}

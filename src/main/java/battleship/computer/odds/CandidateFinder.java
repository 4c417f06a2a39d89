package battleship.computer.odds;

import battleship.game.Mark;
import battleship.game.Size;
import java.util.ArrayList;
import java.util.List;

/** Slides a ship over the marks to find its places, and numbers them as it goes. */
final class CandidateFinder {
    private final Size size;
    private final Mark[] marks;
    private final int[] hits;
    private final int gap;
    private int found;

    CandidateFinder(Size size, Mark[] marks, int[] hits, int gap) {
        this.size = size;
        this.marks = marks;
        this.hits = hits;
        this.gap = gap;
    }

    List<CandidatePlace> places(int length) {
        List<CandidatePlace> places = new ArrayList<>(2 * marks.length);
        slide(length, false, places);
        if (length > 1) {
            slide(length, true, places);
        }
        return places;
    }

    private void slide(int length, boolean vertical, List<CandidatePlace> places) {
        int stride = vertical ? size.width() : 1;
        int rows = vertical ? size.height() - length + 1 : size.height();
        int columns = vertical ? size.width() : size.width() - length + 1;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int first = row * size.width() + column;
                int covered = hitsAlong(first, stride, length);
                // A ship hit on every cell would have been announced sunk.
                if (covered >= 0 && covered < length) {
                    CandidatePlace place =
                            new CandidatePlace(found, length, column, row, vertical, first, stride, covered);
                    if (gap == 0 || !touchesAnotherShip(place)) {
                        places.add(place);
                        found++;
                    }
                }
            }
        }
    }

    /** Negative if water or a wreck is in the way. */
    private int hitsAlong(int first, int stride, int length) {
        int count = 0;
        for (int i = 0; i < length; i++) {
            Mark mark = marks[first + i * stride];
            if (mark == Mark.HIT) {
                count++;
            } else if (mark != Mark.UNKNOWN) {
                return -1;
            }
        }
        return count;
    }

    private boolean touchesAnotherShip(CandidatePlace place) {
        int near = 0;
        for (int hit : hits) {
            near += place.isNear(size.cellAt(hit), gap) ? 1 : 0;
        }
        return near > place.hits();
    }
}

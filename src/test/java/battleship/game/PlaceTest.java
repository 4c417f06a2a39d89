package battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PlaceTest {
    private final Size size = new Size(3, 2);

    @Test
    void listsHorizontalPlacesFirstAndEachKindInReadingOrder() {
        assertThat(Place.all(2, size).stream().map(place -> place.cells().toString()))
                .containsExactly("[a1, b1]", "[b1, c1]", "[a2, b2]", "[b2, c2]", "[a1, a2]", "[b1, b2]", "[c1, c2]");
    }

    @Test
    void listsASingleCellOnceAndNothingThatLeavesTheOcean() {
        assertThat(Place.all(1, size))
                .isEqualTo(size.cells().stream().map(Place::of).toList());
        assertThat(Place.all(3, size)).hasSize(2);
        assertThat(Place.all(4, size)).isEmpty();
    }

    @Test
    void aShipKeepsItsPlace() {
        assertThat(Place.all(2, size))
                .allMatch(place -> Place.of(place.toShip(ShipType.TORPEDO_BOAT)).equals(place));
    }

    @Test
    void theDistanceIsThatOfTheNearestCells() {
        List<Place> places = Place.all(3, new Size(5, 6));
        for (Place one : places) {
            for (Place other : places) {
                int nearest = one.cells().stream()
                        .flatMap(cell -> other.cells().stream().map(cell::kingMovesTo))
                        .min(Integer::compare)
                        .orElseThrow();
                assertThat(one.kingMovesTo(other)).isEqualTo(nearest);
            }
        }
    }

    @Test
    void isReflectedWithinTheOcean() {
        Place corner = Place.from(0, 0, 2, false);
        assertThat(corner.mirrored(size).cells()).hasToString("[b1, c1]");
        assertThat(corner.upsideDown(size).cells()).hasToString("[a2, b2]");
        assertThat(corner.transposed().cells()).hasToString("[a1, a2]");
    }
}

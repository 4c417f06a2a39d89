package battleship.game;

import static battleship.game.Games.cell;
import static battleship.game.Games.cells;
import static battleship.game.Games.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FleetTest {
    private static final Rules TOUCH = rules(6, 6, ShipType.DESTROYER, ShipType.TORPEDO_BOAT);
    private static final Rules APART = TOUCH.with(Spacing.APART);
    private static final Ship DESTROYER = Ship.at(ShipType.DESTROYER, cell("b3"), Direction.RIGHT);

    @ParameterizedTest
    @CsvSource({"RIGHT, c3 d3 e3", "LEFT, a3 b3 c3", "DOWN, c3 c4 c5", "UP, c1 c2 c3"})
    void aShipStartsAtItsCellAndExtendsItsWay(Direction direction, String covered) {
        assertThat(Ship.at(ShipType.DESTROYER, cell("c3"), direction).cells()).isEqualTo(cells(covered));
    }

    @ParameterizedTest
    @EnumSource
    void aShipOfOneCellHasNoDirection(Direction direction) {
        assertThat(Ship.at(ShipType.PATROL_BOAT, cell("b2"), direction))
                .isEqualTo(new Ship(ShipType.PATROL_BOAT, cell("b2"), false));
    }

    @ParameterizedTest
    @CsvSource({"a1, LEFT", "a1, UP", "f6, RIGHT", "f6, DOWN", "g1, LEFT", "a7, UP"})
    void aShipMayNotLeaveTheOcean(String start, Direction direction) {
        assertThat(Fleet.empty(TOUCH).refusal(boat(start, direction)))
                .contains(Refusal.of("refusal.offOcean", ShipType.TORPEDO_BOAT));
    }

    @Test
    void anOverlapNamesTheShipUnderneathInEitherSpacing() {
        for (Rules rules : List.of(TOUCH, APART)) {
            assertThat(withDestroyer(rules).refusal(boat("c2", Direction.DOWN)))
                    .contains(Refusal.of("refusal.overlaps", DESTROYER.type(), DESTROYER));
        }
    }

    @ParameterizedTest
    @CsvSource({"b2, RIGHT", "e3, RIGHT", "a1, DOWN", "e4, DOWN"})
    void shipsTouchBySideOrCornerOnlyWhereTheRulesAllow(String start, Direction direction) {
        Ship boat = boat(start, direction);

        assertThat(withDestroyer(TOUCH).refusal(boat)).isEmpty();
        assertThat(withDestroyer(APART).refusal(boat))
                .contains(Refusal.of("refusal.touches", DESTROYER.type(), DESTROYER));
    }

    @Test
    void oneCellOfWaterIsFarEnoughApart() {
        assertThat(withDestroyer(APART).with(boat("b1", Direction.RIGHT)).isComplete())
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"DESTROYER", "CARRIER"})
    void onlyShipsThatRemainMayBePlaced(ShipType type) {
        assertThat(withDestroyer(TOUCH).refusal(Ship.at(type, cell("a6"), Direction.RIGHT)))
                .contains(Refusal.of("refusal.noSuchShip", type));
    }

    @Test
    void placingARefusedShipIsABug() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> withDestroyer(TOUCH).with(boat("b3", Direction.UP)));
    }

    private static Fleet withDestroyer(Rules rules) {
        return Fleet.empty(rules).with(DESTROYER);
    }

    private static Ship boat(String start, Direction direction) {
        return Ship.at(ShipType.TORPEDO_BOAT, cell(start), direction);
    }
}

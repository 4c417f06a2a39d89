package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Coordinate;
import battleship.game.Games;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovingShipsTest {
    private final Typist player = Typist.placing(Typist.english(Typist.SMALL));

    private Typist lift(String cell) {
        return player.type("move " + cell);
    }

    @Test
    void aLiftedShipLeavesTheOceanAndMayOverlapItsOldPlace() {
        player.place("a1 right", "a2 right");
        assertThat(lift("b1").drawn(Side.ONE)).isEqualTo("..... SS... ..... .....");
        assertThat(player.asked()).contains("destroyer", "a1-c1");
        assertThat(player.place("c1 down").drawn(Side.ONE)).isEqualTo("..S.. SSS.. ..S.. .....");
        assertThat(player.question()).isEqualTo("ask.FLEET_READY");
    }

    @ParameterizedTest
    @ValueSource(strings = {"back", "undo", "a1 right,", "c2 down,,undo"})
    void aLiftedShipCanBePutBack(String lines) {
        List<Object> before = player.place("a1 right").state();
        assertThat(lift("a1").type(lines.split(",", -1)).state()).isEqualTo(before);
    }

    @Test
    void anAutomaticShipThatWasMovedStaysWhenTheOthersAreDrawnAgain() {
        Typist typist = Typist.placing(Typist.english(Games.rules(9, 9, ShipType.CARRIER, ShipType.PATROL_BOAT)))
                .type("auto");
        Ship carrier = typist.placed().get(0);
        Coordinate free = Games.cell(carrier.covers(Games.cell("a1")) ? "i9" : "a1");
        typist.press(new Intent.Lift(typist.placed().get(1).origin())).place(free.toString());
        assertThat(typist.type("auto").placed())
                .contains(new Ship(ShipType.PATROL_BOAT, free, false))
                .doesNotContain(carrier);
    }

    @Test
    void anyUnplacedShipCanBeChosen() {
        player.press(new Intent.ChooseShip(ShipType.TORPEDO_BOAT)).place("a4 right");
        assertThat(player.drawn(Side.ONE)).isEqualTo("..... ..... ..... SS...");
        assertThat(player.asked()).contains("destroyer", "2 of 2");
    }

    @Test
    void aDrawnOrLiftedShipTurnsAboutItsFirstCell() {
        assertThat(player.type("b1 right", "rotate").drawn(Side.ONE)).isEqualTo(".P... .P... .P... .....");
        player.agree();
        assertThat(lift("b3").type("rotate").agree().drawn(Side.ONE)).isEqualTo(".SSS. ..... ..... .....");
    }

    @Test
    void openWaterHasNothingToLift() {
        lift("c3").assertTold("noShipToMove");
    }

    @Test
    void aShipThatIsOnlyDrawnIsAskedItsPlaceAgain() {
        assertThat(player.type("a3 right", "move b3").question()).isEqualTo("ask.PLACE");
        assertThat(player.told()).isEmpty();
    }

    @Test
    void aWrongOtherEndCanBeCorrected() {
        assertThat(player.type("a1", "b1", "c1").agree().drawn(Side.ONE)).isEqualTo("SSS.. ..... ..... .....");
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "aléatoire", "losowo"})
    void everyLanguagesWordForAutoWorks(String word) {
        assertThat(player.type(word).question()).isEqualTo("ask.FLEET_READY");
    }
}

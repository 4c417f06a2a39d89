package battleship.game;

import static battleship.game.Games.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 5, 17, TOUCH, ALTERNATE, ONE",
        "POLISH, 10, 20, APART, ALTERNATE, RANDOM",
        "RUSSIAN, 10, 20, APART, AGAIN, RANDOM",
        "SALVO, 5, 17, TOUCH, SALVO, ONE"
    })
    void presets(Preset preset, int ships, int shipCells, Spacing spacing, Turns turns, Starter starter) {
        Rules rules = preset.rules();

        assertThat(rules).isEqualTo(new Rules(new Size(10, 10), rules.ships(), spacing, turns));
        assertThat(rules.ships().total()).isEqualTo(ships);
        assertThat(rules.ships().cells()).isEqualTo(shipCells);
        assertThat(preset.starter()).isEqualTo(starter);
    }

    @Test
    void shipsArePlacedLongestFirst() {
        assertThat(ShipSet.CLASSIC.ships()).extracting(ShipType::length).containsExactly(5, 4, 3, 3, 2);
        assertThat(ShipSet.POLISH.ships()).extracting(ShipType::length).containsExactly(4, 3, 3, 2, 2, 2, 1, 1, 1, 1);
    }

    @ParameterizedTest
    @CsvSource({"0, 5", "5, 0", "26, 5", "5, 26", "-3, -3"})
    void aSideOfTheOceanIsFromOneToTwentyFive(int width, int height) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Size(width, height));
    }

    @Test
    void lettersAreColumnsAndNumbersAreRows() {
        assertThat(new Size(3, 2).cells()).hasToString("[a1, b1, c1, a2, b2, c2]");
        assertThat(new Size(25, 25).lastCell()).hasToString("y25");
    }

    @Test
    void aGameNeedsAShip() {
        assertThatIllegalArgumentException().isThrownBy(() -> Game.start(rules(5, 5), Side.ONE));
    }

    @Test
    void keywordsAreFoundInAnyCase() {
        assertThat(Keyword.find(ShipType.values(), "Torpedo-BOAT")).contains(ShipType.TORPEDO_BOAT);
        assertThat(Keyword.find(ShipType.values(), "torpedo")).isEmpty();
    }
}

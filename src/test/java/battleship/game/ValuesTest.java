package battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Equality and the fixed spellings, on which records and other tests rely. */
class ValuesTest {
    private static final Rules RULES =
            Games.rules(4, 3, ShipType.TORPEDO_BOAT, ShipType.CRUISER, ShipType.TORPEDO_BOAT);

    @Test
    void fleetsAreEqualByTheirRulesAndShips() {
        Fleet fleet = Games.fleet(RULES, "a1 right");
        assertThat(fleet)
                .isEqualTo(Games.fleet(RULES, "d1 left"))
                .hasSameHashCodeAs(Games.fleet(RULES, "d1 left"))
                .isNotEqualTo(Games.fleet(RULES, "a2 right"))
                .isNotEqualTo(Games.fleet(RULES.with(new Size(5, 5)), "a1 right"));
    }

    @Test
    void setsAreEqualByTheirCounts() {
        ShipSet same = ShipSet.of(ShipType.CRUISER).with(ShipType.TORPEDO_BOAT, 2);
        assertThat(RULES.ships())
                .isEqualTo(same)
                .hasSameHashCodeAs(same)
                .isNotEqualTo(same.without(ShipType.TORPEDO_BOAT));
    }

    @Test
    void sizesSetsAndSidesAreSpelledAsInARecord() {
        assertThat(RULES.size()).hasToString("4x3");
        assertThat(RULES.ships()).hasToString("cruiser=1 torpedo-boat=2");
        assertThat(List.of(Side.ONE.number(), Side.TWO.number())).containsExactly(1, 2);
    }

    @Test
    void aPlayerWithALevelIsNoHuman() {
        assertThat(Player.computer(Level.EASY).isHuman()).isFalse();
        assertThat(Player.human("").isHuman()).isTrue();
    }
}

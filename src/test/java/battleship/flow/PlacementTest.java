package battleship.flow;

import static battleship.game.Games.cell;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Direction;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.Ship;
import battleship.game.ShipType;
import battleship.game.Side;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementTest {
    private final Typist players = Typist.placing(Typist.english(Typist.SMALL));

    @ParameterizedTest
    @CsvSource({
        "up, ..S.. ..S.. ..S.. .....",
        "left, ..... ..... SSS.. .....",
        "right, ..... ..... ..SSS .....",
    })
    void shipStartsAtItsCellAndExtendsThatWay(String direction, String ocean) {
        assertThat(players.place("c3 " + direction).drawn(Side.ONE)).isEqualTo(ocean);
        assertThat(players.asked()).isEqualTo("Place your torpedo boat (2 cells), ship 2 of 2:");
    }

    @Test
    void shipOfOneCellIsAskedNoDirection() {
        Typist typist = Typist.placing(Typist.english(Games.rules(1, 1, ShipType.PATROL_BOAT)));
        assertThat(typist.question()).isEqualTo("ask.PLACE_CELL");
        assertThat(typist.type("a1").question()).isEqualTo("ask.CONFIRM_PLACE");
        assertThat(typist.boards().focused().shipAt(cell("a1"))).isPresent();
        assertThat(typist.decline().place("a1 up").question()).isEqualTo("ask.FLEET_READY");
    }

    @Test
    void firstCellIsMarkedWhileTheDirectionIsAskedAndMayBeReplaced() {
        assertThat(players.type("b1").drawn(Side.ONE)).isEqualTo(".+... ..... ..... .....");
        assertThat(players.type("c2").drawn(Side.ONE)).isEqualTo("..... ..+.. ..... .....");
        assertThat(players.type("d").drawn(Side.ONE)).isEqualTo("..... ..P.. ..P.. ..P..");
    }

    @Test
    void illegalDirectionAsksForANewPlace() {
        assertThat(players.type("a1", "up").question()).isEqualTo("ask.PLACE");
        assertThat(players.told()).contains("stick out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a3,back", "a3,undo", "a3 r,back", "a3 r,undo", "a3 r,no"})
    void steppingBackFromAHalfPlacedShipKeepsThoseBeforeIt(String lines) {
        List<Object> before = players.place("a1 r").state();
        assertThat(players.type(lines.split(",")).state()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"undo", "back"})
    void undoTakesBackOneShipPlacedByHand(String word) {
        players.place("a1 r", "a2 r").type(word);
        assertThat(players.drawn(Side.ONE)).isEqualTo("SSS.. ..... ..... .....");
        players.assertTold("undone");
        assertThat(players.type(word).placed()).isEmpty();
    }

    @Test
    void resetEmptiesTheOcean() {
        List<Object> empty = players.state();
        assertThat(players.place("a1 r").type("auto", "reset").state()).isEqualTo(empty);
        players.assertTold("oceanEmptied");
    }

    @Test
    void autoKeepsTheShipsPlacedByHandAndDrawsTheOthersAnew() {
        Typist typist = Typist.placing(Settings.defaults(Language.EN)).place("c3 down");
        List<Ship> byHand = typist.placed();
        Set<List<Ship>> draws = new HashSet<>();
        for (int i = 0; i < 5; i++) {
            assertThat(typist.type("auto").question()).isEqualTo("ask.FLEET_READY");
            assertThat(typist.placed()).hasSize(5).startsWith(byHand.get(0));
            draws.add(typist.placed());
        }
        assertThat(draws).hasSize(5);
        assertThat(typist.type("undo").placed()).isEqualTo(byHand);
    }

    @Test
    void autoGivesTheTwoPlayersDifferentFleets() {
        Typist typist = Typist.placing(Settings.defaults(Language.EN));
        List<Ship> first = typist.type("auto").placed();
        assertThat(typist.keepFleet().takeTheKeyboard().type("auto").placed())
                .hasSize(5)
                .isNotEqualTo(first);
    }

    @Test
    void droppedShipNeedsNoConfirmationAndObeysTheRules() {
        Intent drop = new Intent.Drop(cell("a1"), Direction.RIGHT);
        assertThat(players.press(drop).placed()).hasSize(1);
        assertThat(players.press(drop).told()).contains("overlap");
        assertThat(players.press(new Intent.Drop(cell("a2"), Direction.DOWN)).question())
                .isEqualTo("ask.FLEET_READY");
        assertThat(players.press(drop).placed()).hasSize(2);
    }

    @Test
    void newGameMayBeAskedForAtTheHandOver() {
        assertThat(players.keepRandomFleet().type("new", "n").question()).isEqualTo("ask.HAND_OVER");
        assertThat(players.type("new", "y").question()).isEqualTo("ask.SIZE");
    }

    @Test
    void againstTheComputerNobodyIsSentAwayOrCalled() {
        Typist alone = Typist.placing(Typist.english(Typist.SMALL).with(Setting.OPPONENT, Level.EASY));
        assertThat(alone.told()).isEmpty();
        assertThat(alone.isSecret()).isFalse();
        assertThat(alone.type("auto", "start").question()).isEqualTo("ask.SHOT");
    }
}

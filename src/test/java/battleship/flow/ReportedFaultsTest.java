package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Turns;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that players have reported of other Battleships. */
class ReportedFaultsTest {
    private final Typist players = Typist.inSmallBattle(Turns.ALTERNATE);

    @Test
    void threeShotsAtOneShipCellGiveOneHitAndCostNoTurn() {
        players.fire("e1", "e4", "e1", "e1");
        assertThat(players.shooter()).isEqualTo(Side.ONE);
        assertThat(players.drawn(Side.TWO)).isEqualTo("....X ..... ..... .....");
        assertThat(players.boards().log()).hasSize(2);
    }

    @Test
    void eachSinkingOfShipsSideBySideNamesTheRightOne() {
        assertThat(players.fire("c1", "a1", "c2", "b1", "c3", "a2").told()).endsWith("a2: hit!");
        assertThat(players.fire("c4", "b2").told()).endsWith("sunk (torpedo boat)!");
        assertThat(players.drawn(Side.ONE)).isEqualTo("XX... ##... ..... .....");
        assertThat(players.fire("d1", "c1").told()).endsWith("sunk (destroyer)!");
    }

    @Test
    void menuDoesNotTellWhichShipWasHit() {
        String destroyerHit = players.fire("e1", "e4")
                .chooseInMenu(MenuEntry.ENEMY_DESTRUCTION)
                .told();
        String torpedoBoatHit = Typist.inSmallBattle(Turns.ALTERNATE)
                .fire("a4", "e4")
                .chooseInMenu(MenuEntry.ENEMY_DESTRUCTION)
                .told();
        assertThat(destroyerHit).isEqualTo(torpedoBoatHit).contains("1 hit in 1 shot; 4 cells still to find");
    }

    @ParameterizedTest
    @ValueSource(strings = {"menu,", "menu,back", "menu,2,", "menu,help,", "menu,1,,", "menu,1,back", "menu,1,,back"})
    void closingTheMenuShowsTheBoardAgain(String lines) {
        List<Object> before = players.fire("e1").state();
        int drawing = players.drawing();
        assertThat(players.type(lines.split(",", -1)).state()).isEqualTo(before);
        assertThat(players.drawing()).isNotEqualTo(drawing);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new,n",
                "new,",
                "new,back",
                "menu,new game,n",
                "menu,new,n",
                "resign,n",
                "menu,resign,n",
                "quit,n",
                "menu,quit,n"
            })
    void askingToLeaveAndDecliningChangesNothing(String lines) {
        Typist salvo = Typist.inSmallBattle(Turns.SALVO).type("e1 e2", "heat", "a1");
        List<Object> before = salvo.state();
        assertThat(salvo.type(lines.split(",", -1)).state()).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void computerKeepsNothingOfAChaseThatANewGameCutShort(Level level) {
        Settings settings = Typist.english(Games.rules(6, 6, ShipType.CARRIER, ShipType.CRUISER))
                .with(Setting.OPPONENT, Typist.opponent(level));
        Typist chased = Typist.placing(settings).place("a1 right", "a3 right").pressEnter();
        while (!chased.drawn(Side.ONE).contains("X")) {
            chased.fireAtNextCell();
        }
        Typist unharmed = Typist.placing(settings);
        for (Typist player : List.of(chased, unharmed)) {
            player.startOver()
                    .place("f1 down")
                    .type("reset")
                    .place("a2 down", "c3 down")
                    .pressEnter();
            assertThat(player.drawn(Side.TWO)).matches("[. ]+");
            player.fireToTheEnd();
        }
        assertThat(chased.state()).isEqualTo(unharmed.state());
    }
}

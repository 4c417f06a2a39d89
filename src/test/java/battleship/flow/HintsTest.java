package battleship.flow;

import static battleship.game.Games.cell;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.scene.Board;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Side;
import battleship.game.Turns;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Hints and the heat map. */
class HintsTest {
    private static Pair<Integer> hintsCounted(Typist players) {
        return players.resign().record().hints();
    }

    /** Asks for a hint, and gives the cells that it names. */
    private static List<String> hinted(Typist players) {
        return Pattern.compile("\\b[a-e][1-4]\\b")
                .matcher(players.type("hint").told())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    @Test
    void hintNamesTheLikeliestCellAndKeepsTheTurn() {
        Typist players = Typist.inSmallBattle(Turns.ALTERNATE)
                .fire("e1", "e4", "d1", "e3")
                .type("hint");
        assertThat(players.told()).isEqualTo("Hint: try e2 (best chance: 100%).");
        assertThat(players.shooter()).isEqualTo(Side.ONE);
        assertThat(hintsCounted(players.fire("e2").chooseInMenu(MenuEntry.HINT).type("hint")))
                .isEqualTo(new Pair<>(1, 2));
    }

    @Test
    void hintFillsWhatRemainsOfASalvo() {
        Typist players = Typist.inSmallBattle(Turns.SALVO);
        List<String> both = hinted(players);
        assertThat(both).hasSize(2);
        assertThat(hinted(players.type(both.get(0)))).containsExactly(both.get(1));
        assertThat(hinted(players.type("undo", "a1"))).containsExactly(both.get(0));
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void hintChangesNoLaterMove(Level level) {
        Settings settings = Typist.english(Typist.SMALL).with(Setting.OPPONENT, Typist.opponent(level));
        Typist helped = Typist.placing(settings).keepRandomFleet();
        while (!helped.isAsked("ask.REMATCH")) {
            helped.type("hint", "heat").fireAtNextCell();
        }
        assertThat(helped.state())
                .isEqualTo(Typist.placing(settings)
                        .keepRandomFleet()
                        .fireToTheEnd()
                        .state());
    }

    @Test
    void heatMapBelongsToThePlayerWhoSwitchedItOn() {
        Typist players = Typist.inSmallBattle(Turns.ALTERNATE);
        assertThat(players.boards().focused().bestChance()).isZero();

        players.type("heat").assertTold("heatOn");
        Board board = players.boards().focused();
        assertThat(board.chanceAt(cell("a1"))).isPositive().isLessThan(board.bestChance());

        assertThat(players.fire("e1").boards().focused().heat()).isNull();
        assertThat(players.fire("e4").boards().focused().heat()).isNotNull();
        players.chooseInMenu(MenuEntry.HEAT_MAP).assertTold("heatOff");
        assertThat(players.boards().focused().heat()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "a1 e4, 0",
        "heat a1 e4 a2 e3, 3",
        "heat heat a1 e4 a2 e3, 1",
        "heat heat heat a1 e4, 2",
        "heat a1 e4 heat a2 e3 a3 e2, 2"
    })
    void eachTurnInWhichTheMapWasSeenCountsAsOneHint(String lines, int hints) {
        assertThat(hintsCounted(Typist.inSmallBattle(Turns.ALTERNATE).type(lines.split(" "))))
                .isEqualTo(new Pair<>(hints, 0));
    }
}

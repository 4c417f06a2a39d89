package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Aid;
import battleship.game.Level;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.record.Autosave;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgainstComputerTest {
    private static Settings aided(Turns turns, @Nullable Level level, Aid... aids) {
        Rules rules = Typist.SMALL.with(turns);
        return Settings.defaults(Language.PL)
                .offering(rules)
                .with(Setting.OPPONENT, Typist.opponent(level))
                .withAids(Set.of(aids));
    }

    private static Typist battle(Settings settings) {
        return Typist.placing(settings).keepRandomFleet();
    }

    @Test
    void computerRepliesAtOnceAndOnlyTheOwnFleetIsInView() {
        Typist player = battle(aided(Turns.ALTERNATE, Level.EASY)).type("a1");
        assertThat(player.told()).matches("Gracz 1 strzela .*\nKomputer strzela .*");
        assertThat(player.openFleets()).containsExactly(Side.ONE);
        assertThat(player.chooseInMenu(MenuEntry.MY_SHIPS).question()).isEqualTo("ask.OWN_FLEET");
        assertThat(player.isSecret()).isFalse();
    }

    @Test
    void theShotAndTheReplyAreStepsOfTheirOwn() {
        Typist player = battle(aided(Turns.ALTERNATE, Level.EASY)).fire("a1");
        assertThat(player.steps()).extracting(Readout::question).containsExactly("ask.WAITING", "ask.SHOT");
        assertThat(player.steps())
                .allSatisfy(step -> assertThat(step.told()).hasLineCount(1).contains("strzela"));
    }

    @Test
    void computerThatBeginsFiresAfterTheAnnouncement() {
        Typist player = battle(aided(Turns.ALTERNATE, Level.NORMAL).with(Setting.STARTER, Starter.TWO));
        assertThat(player.told()).containsSubsequence("zaczyna się bitwa", "Zaczyna Komputer", "Komputer strzela");
        assertThat(player.shooter()).isEqualTo(Side.ONE);
    }

    @Test
    void revealShowsTheShipsToSink() {
        Typist player = battle(aided(Turns.AGAIN, Level.HARD, Aid.REVEAL));
        assertThat(player.boards().aids()).containsExactly(Aid.REVEAL);
        for (Ship ship : player.boards().focused().fleet().ships()) {
            ship.cells().forEach(cell -> player.type(cell.toString()));
        }
        assertThat(player.shown()).contains("Wygrana!");
    }

    @ParameterizedTest
    @EnumSource(Turns.class)
    void superInstinctNeverMissesWhileAShipRemains(Turns turns) {
        Typist player = battle(aided(turns, Level.EASY, Aid.SUPER_INSTINCT).with(Setting.STARTER, Starter.TWO))
                .fireToTheEnd();
        assertThat(player.boards().get(Side.ONE).known().shots().subList(0, 5))
                .allMatch(shot -> shot.result().isHit());
        assertThat(player.shown()).contains("Przegrana!");
    }

    @Test
    void aidsLapseBetweenTwoHumans() {
        Typist players =
                Typist.placing(aided(Turns.ALTERNATE, null, Aid.values())).placeSmallFleets();
        assertThat(players.boards().aids()).isEmpty();
        assertThat(players.openFleets()).isEmpty();
    }

    @Test
    void seedDecidesTheComputersFleetAndEachGameHasAnother() {
        Settings settings = Settings.defaults(Language.EN).with(Setting.OPPONENT, Level.EASY);
        Typist player = battle(settings).resign();
        String first = player.drawn(Side.TWO);
        assertThat(battle(settings).resign().drawn(Side.TWO)).isEqualTo(first);

        String second = player.agree().keepRandomFleet().resign().drawn(Side.TWO);
        String third = player.agree().keepRandomFleet().resign().drawn(Side.TWO);
        String otherSeed = Typist.placing(settings, 2, Autosave.off())
                .keepRandomFleet()
                .resign()
                .drawn(Side.TWO);
        assertThat(List.of(first, second, third, otherSeed)).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void computersFleetOwesNothingToThePlayers(Level level) {
        Settings settings = Settings.defaults(Language.EN).with(Setting.OPPONENT, Typist.opponent(level));
        Typist first = battle(settings).resign();
        Typist redrawn = Typist.placing(settings).type("auto").keepRandomFleet().resign();
        assertThat(redrawn.drawn(Side.ONE)).isNotEqualTo(first.drawn(Side.ONE));
        assertThat(redrawn.drawn(Side.TWO)).isEqualTo(first.drawn(Side.TWO));
    }
}

package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Notice;
import battleship.flow.scene.Question;
import battleship.flow.scene.View;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Aid;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Preset;
import battleship.game.Rules;
import battleship.game.Ship;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.game.Turns;
import battleship.text.ReportText;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgainstComputerTest {
    private static Settings aided(Turns turns, @Nullable Level level, Aid... aids) {
        Rules rules = Typist.SMALL.with(turns);
        return new Settings(
                Language.PL, Preset.CLASSIC, rules, Starter.ONE, Set.of(), new Pair<>("", ""), level, Set.of(aids));
    }

    private static Typist battle(Settings settings) {
        return Typist.placing(settings).type("auto", "");
    }

    private static String banner(Typist player) {
        return new ReportText(player.texts()).banner(player.view(View.Ending.class));
    }

    @Test
    void computerRepliesAtOnceAndOnlyTheOwnFleetIsInView() {
        Typist player = battle(aided(Turns.ALTERNATE, Level.EASY)).type("a1");
        assertThat(player.notices())
                .extracting(notice -> ((Notice.Fired) notice).shooter().side())
                .containsExactly(Side.ONE, Side.TWO);
        assertThat(player.openFleets()).containsExactly(Side.ONE);
        assertThat(player.type("menu", "1").question()).isEqualTo(Question.OWN_FLEET);
        assertThat(player.scene().view().isSecret()).isFalse();
    }

    @Test
    void computerThatBeginsFiresAfterTheAnnouncement() {
        Typist player = battle(aided(Turns.ALTERNATE, Level.NORMAL).with(Starter.TWO));
        assertThat(player.told()).containsSubsequence("zaczyna się bitwa", "Zaczyna Komputer", "Komputer strzela");
        assertThat(player.shooter()).isEqualTo(Side.ONE);
    }

    @Test
    void revealShowsTheShipsToSink() {
        Typist player = battle(aided(Turns.AGAIN, Level.HARD, Aid.REVEAL));
        assertThat(player.table().aids()).containsExactly(Aid.REVEAL);
        for (Ship ship : player.table().focused().fleet().ships()) {
            ship.cells().forEach(cell -> player.type(cell.toString()));
        }
        assertThat(banner(player)).isEqualTo("Wygrana!");
    }

    @ParameterizedTest
    @EnumSource(Turns.class)
    void superInstinctNeverMissesWhileAShipRemains(Turns turns) {
        Typist player = battle(aided(turns, Level.EASY, Aid.SUPER_INSTINCT).with(Starter.TWO))
                .fireToTheEnd();
        assertThat(player.table().boards().one().known().shots().subList(0, 5))
                .allMatch(shot -> shot.result().isHit());
        assertThat(banner(player)).isEqualTo("Przegrana!");
    }

    @Test
    void aidsLapseBetweenTwoHumans() {
        Typist players =
                Typist.placing(aided(Turns.ALTERNATE, null, Aid.values())).placeSmallFleets();
        assertThat(players.table().aids()).isEmpty();
        assertThat(players.openFleets()).isEmpty();
    }

    @Test
    void seedDecidesTheComputersFleetAndEachGameHasAnother() {
        Settings settings = Settings.defaults(Language.EN).withOpponent(Level.EASY);
        Typist player = battle(settings).type("resign", "y");
        String first = player.drawn(Side.TWO);
        assertThat(battle(settings).type("resign", "y").drawn(Side.TWO)).isEqualTo(first);

        String second = player.type("y", "auto", "", "resign", "y").drawn(Side.TWO);
        String third = player.type("y", "auto", "", "resign", "y").drawn(Side.TWO);
        String otherSeed = Typist.placing(settings, 2, Autosave.off())
                .type("auto", "", "resign", "y")
                .drawn(Side.TWO);
        assertThat(List.of(first, second, third, otherSeed)).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void computersFleetOwesNothingToThePlayers(Level level) {
        Settings settings = Settings.defaults(Language.EN).withOpponent(level);
        Typist first = battle(settings).type("resign", "y");
        Typist redrawn = Typist.placing(settings).type("auto", "auto", "", "resign", "y");
        assertThat(redrawn.drawn(Side.ONE)).isNotEqualTo(first.drawn(Side.ONE));
        assertThat(redrawn.drawn(Side.TWO)).isEqualTo(first.drawn(Side.TWO));
    }
}

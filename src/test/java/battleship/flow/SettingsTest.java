package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Opponent;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Preset;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static final Settings LAUNCH = Settings.defaults(Language.EN);

    private static Settings nextLaunch(Settings launch, Settings earlier) {
        return launch.recalling(earlier.remembered()).orElseThrow();
    }

    @Test
    void everyChoiceComesBack() {
        Settings chosen = LAUNCH.with(Setting.SIZE, new Size(12, 8));
        for (Setting<?> setting : Setting.menu()) {
            chosen = chosen.cycle(setting, 1);
        }
        chosen = chosen.with(Setting.SIZE, new Size(12, 8))
                .with(Setting.SHIPS, ShipSet.of(ShipType.CARRIER, ShipType.PATROL_BOAT))
                .withName(Side.ONE, "Ann, \\the #1")
                .withName(Side.TWO, "Żółć");
        assertThat(nextLaunch(LAUNCH, chosen)).isEqualTo(chosen);
    }

    @Test
    void optionsWinAndAreNotRememberedEvenWhenAccepted() {
        Settings earlier = LAUNCH.with(Setting.SIZE, new Size(12, 8))
                .with(Setting.LANGUAGE, Language.PL)
                .withName(Side.TWO, "Bob");
        Settings now =
                nextLaunch(LAUNCH.given(Setting.RULES, Preset.POLISH).given(Setting.LANGUAGE, Language.FR), earlier);
        assertThat(now.rules()).isEqualTo(Preset.POLISH.rules());
        assertThat(now.language()).isEqualTo(Language.FR);
        assertThat(now.players().two().name()).isEqualTo("Bob");
        assertThat(now.with(Setting.SHIPS, ShipSet.POLISH).remembered()).isEqualTo(earlier.remembered());
    }

    @Test
    void aPresetReplacesTheSingleRulesChosenBeforeIt() {
        Settings chosen = LAUNCH.with(Setting.TURNS, Turns.SALVO).with(Setting.RULES, Preset.RUSSIAN);
        assertThat(nextLaunch(LAUNCH, chosen).rules()).isEqualTo(Preset.RUSSIAN.rules());
    }

    @Test
    void resettingKeepsOnlyTheCommandLine() {
        Settings launch = LAUNCH.given(Setting.OPPONENT, Opponent.HARD);
        Settings reset = launch.with(Setting.LANGUAGE, Language.PL)
                .withName(Side.ONE, "Ola")
                .reset();
        assertThat(reset).isEqualTo(launch);
        assertThat(reset.remembered()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ocean, 26x3", "ocean, big", "ships, carrier=999", "ships, canoe=1", "language, tlh", "rules, ''"})
    void aDamagedValueIsNoticed(String key, String value) {
        assertThat(LAUNCH.recalling(Map.of(key, value))).isEmpty();
    }
}

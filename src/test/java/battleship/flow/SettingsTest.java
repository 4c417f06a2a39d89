package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Aid;
import battleship.game.Level;
import battleship.game.Pair;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Size;
import battleship.game.Turns;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static final Settings LAUNCH = Settings.defaults(Language.EN);

    private static Settings nextLaunch(Settings launch, Settings earlier) {
        return launch.recalling(earlier.remembered());
    }

    @Test
    void everyChoiceComesBack() {
        Settings chosen = LAUNCH.with(Setting.SIZE, new Size(12, 8));
        for (Setting<?> setting : Setting.menu()) {
            chosen = setting.isRemembered() ? chosen.cycle(setting, 1) : chosen;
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
        Settings chosen = LAUNCH.with(Setting.of(Rule.TURNS), Turns.SALVO).with(Setting.RULES, Preset.RUSSIAN);
        assertThat(nextLaunch(LAUNCH, chosen).rules()).isEqualTo(Preset.RUSSIAN.rules());
    }

    @Test
    void anAidIsNeverRemembered() {
        Settings chosen = LAUNCH.cycle(Setting.REVEAL, 1);
        assertThat(chosen.aids()).containsExactly(Aid.REVEAL);
        assertThat(chosen.choicesSince(LAUNCH)).isEmpty();
        assertThat(LAUNCH.recalling(Map.of("reveal", "on")).aids()).isEmpty();
    }

    @Test
    void resettingKeepsOnlyTheCommandLine() {
        Settings launch = LAUNCH.given(Setting.OPPONENT, Level.HARD);
        Settings reset = launch.with(Setting.LANGUAGE, Language.PL)
                .withName(Side.ONE, "Ola")
                .reset();
        assertThat(reset).isEqualTo(launch);
        assertThat(reset.remembered()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ocean, 26x3", "ocean, big", "ships, carrier=999", "ships, canoe=1", "language, tlh", "rules, ''"})
    void aDamagedValueIsNoticed(String key, String value) {
        assertThat(Setting.all())
                .filteredOn(setting -> setting.key().equals(key))
                .singleElement()
                .matches(setting -> setting.read(value).isEmpty());
    }

    @Test
    void goingRoundAnyListChangesNothing() {
        Settings custom = LAUNCH.with(Setting.SIZE, new Size(12, 8))
                .with(Setting.SHIPS, ShipSet.of(ShipType.CARRIER))
                .with(Setting.OPPONENT, Level.HARD)
                .cycle(Setting.of(Rule.TURNS), 1);
        Settings withOptions =
                nextLaunch(LAUNCH.given(Setting.OPPONENT, Level.EASY).given(Setting.RULES, Preset.POLISH), custom);

        for (Settings start : List.of(LAUNCH, custom, nextLaunch(LAUNCH, custom), withOptions)) {
            for (Setting<?> setting : Setting.menu()) {
                Settings looked = start.cycle(setting, -1)
                        .cycle(Setting.BELL, 1)
                        .cycle(Setting.BELL, 1)
                        .cycle(setting, 1);
                for (int step = 0; step < setting.choices().size(); step++) {
                    looked = looked.cycle(setting, 1);
                }
                assertThat(looked).as(setting.key()).isEqualTo(start);
                assertThat(looked.remembered()).as(setting.key()).isEqualTo(start.remembered());
            }
        }
    }

    @Test
    void aPresetSteppedToBringsAllItsRules() {
        Settings polish = LAUNCH.with(Setting.SIZE, new Size(12, 8)).cycle(Setting.RULES, 1);

        assertThat(nextLaunch(LAUNCH, polish).rules()).isEqualTo(Preset.POLISH.rules());
        assertThat(polish.with(Setting.SHIPS, ShipSet.POLISH)
                        .cycle(Setting.RULES, -1)
                        .rules())
                .isEqualTo(Preset.CLASSIC.rules());
    }

    @ParameterizedTest
    @CsvSource({"Bo, hard, human", "'', hard, hard", "Bo, guest, guest"})
    void twoNamesMeanTwoHumans(String second, String remembered, String opponent) {
        Settings settings =
                LAUNCH.given(Setting.NAMES, new Pair<>("Al", second)).recalling(Map.of("opponent", remembered));

        assertThat(settings.get(Setting.OPPONENT).keyword()).isEqualTo(opponent);
        assertThat(settings.players().two().name()).isEqualTo(second);
        assertThat(settings.remembered()).isEqualTo(Map.of("opponent", remembered));
    }
}

package battleship.flow;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Hits;
import battleship.game.Preset;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.Shots;
import battleship.game.Sonar;
import battleship.game.Turns;
import battleship.record.Autosave;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Choosing the fixed salvo, named hits and the sonar, and keeping them. */
class HouseRuleChoicesTest {
    private static final Settings DEFAULTS = Settings.defaults(Language.EN);
    private static final Setting<Shots> SHOTS = Setting.of(Rule.SHOTS);
    private static final Setting<Turns> TURNS = Setting.of(Rule.TURNS);
    private static final List<Setting<?>> ENTANGLED = List.of(SHOTS, TURNS, Setting.RULES);

    private static List<Rule.Value> salvoOf(Settings settings) {
        return List.of(settings.get(TURNS), settings.get(SHOTS));
    }

    @Test
    void inTheMenuTheLaterOfAFixedSalvoAndTheTurnsCounts() {
        Typist player = Typist.welcomed(DEFAULTS).openOptions().setOption(TURNS, Turns.AGAIN);
        assertThat(salvoOf(player.type("fixed salvo", "salvos of 3").scene().settings()))
                .containsExactly(Turns.SALVO, Shots.THREE);
        assertThat(salvoOf(player.type("fixed salvo", "off").scene().settings()))
                .containsExactly(Turns.AGAIN, Shots.OFF);
        assertThat(salvoOf(player.type("fixed salvo", "salvos of 9", "turns", "one shot each")
                        .scene()
                        .settings()))
                .containsExactly(Turns.ALTERNATE, Shots.OFF);
    }

    @Test
    void aPresetEndsAFixedSalvoAndLeavesTheOtherHouseRules() {
        Settings settings = DEFAULTS.with(SHOTS, Shots.FOUR)
                .with(Setting.of(Rule.HITS), Hits.NAMED)
                .with(Setting.of(Rule.SONAR), Sonar.ONE)
                .with(Setting.RULES, Preset.RUSSIAN);
        assertThat(settings.rules())
                .isEqualTo(Preset.RUSSIAN.rules().with(Hits.NAMED).with(Sonar.ONE));
    }

    @Test
    void aPresetSparesTheTurnsOfAFixedSalvoOnTheCommandLine() {
        assertThat(salvoOf(DEFAULTS.given(SHOTS, Shots.TWO).with(Setting.RULES, Preset.RUSSIAN)))
                .containsExactly(Turns.SALVO, Shots.TWO);
    }

    @Test
    void aRememberedFixedSalvoGivesWayToTheCommandLineAndTakesItsTurnsAlong() {
        Map<String, String> file = Map.of("shots", "3");
        assertThat(salvoOf(DEFAULTS.recalling(file))).containsExactly(Turns.SALVO, Shots.THREE);
        assertThat(salvoOf(DEFAULTS.given(TURNS, Turns.AGAIN).recalling(file))).containsExactly(Turns.AGAIN, Shots.OFF);
        assertThat(salvoOf(DEFAULTS.given(SHOTS, Shots.OFF).recalling(file)))
                .containsExactly(Turns.ALTERNATE, Shots.OFF);
    }

    @Test
    void afterAnyChoicesTheMenuShowsTheRulesThatArePlayedAndRemembered() {
        RandomGenerator random = new SplittableRandom(1);
        for (int round = 0; round < 600; round++) {
            boolean given = round % 2 == 0;
            Settings settings = given ? change(DEFAULTS, ENTANGLED.get(round % 3), true, random) : DEFAULTS;
            for (int step = 0; step < 8; step++) {
                settings = change(settings, ENTANGLED.get(random.nextInt(3)), false, random);
                Rules rules = settings.rules();
                assertThat(salvoOf(settings)).containsExactly(rules.turns(), rules.get(Rule.SHOTS));
                if (!given) {
                    assertThat(DEFAULTS.recalling(settings.remembered()).rules())
                            .isEqualTo(rules);
                }
            }
        }
    }

    private static <T> Settings change(Settings settings, Setting<T> setting, boolean given, RandomGenerator random) {
        T value = setting.choices()
                .get(random.nextInt(Math.min(3, setting.choices().size())));
        if (given) {
            return settings.given(setting, value);
        }
        return random.nextBoolean()
                ? settings.with(setting, value)
                : settings.cycle(setting, random.nextBoolean() ? 1 : -1);
    }

    @ParameterizedTest
    @CsvSource({
        "EN, sp, spacing",
        "EN, fir, first",
        "EN, so, sonar",
        "EN, sonar, sonar",
        "EN, fix, shots",
        "FR, tour, turns",
        "FR, touche, hits",
        "PL, tu, turns",
        "PL, tr, hits"
    })
    void aStartThatFitsOneOptionOpensIt(Language language, String typed, String key) {
        Typist player = Typist.welcomed(language).openOptions().type(typed);
        assertThat(player.asked()).isEqualTo(player.text("ask.OPTION_VALUE", player.text("setting." + key)));
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void theSetQuestionOfALargeOceanOffersTheSonarAndStaysTheQuestion(Language language) {
        Typist player = Typist.welcomed(language).agree().chooseSize("18x12");
        assertThat(player.scene().prompt().commands()).contains(Command.SONAR);
        player.type("sonar").assertTold("sonarOn");
        player.type("sonar").assertTold("sonarOff");
        assertThat(player.type("sonar").pressEnter().boards().rules().get(Rule.SONAR))
                .isEqualTo(Sonar.TWO);
    }

    @Test
    void anOrdinaryOceanHasNoSuchOffer() {
        assertThat(Typist.welcomed(DEFAULTS)
                        .agree()
                        .pressEnter()
                        .scene()
                        .prompt()
                        .commands())
                .contains(Command.BACK)
                .doesNotContain(Command.SONAR);
    }

    @Test
    void aResumedGameAndItsRematchKeepTheHouseRules(@TempDir Path folder) throws Exception {
        Rules rules = Typist.SMALL.with(Shots.THREE).with(Hits.NAMED).with(Sonar.TWO);
        Path file = folder.resolve("game.txt");
        Typist left = Typist.placing(Typist.english(rules), 1, Autosave.toFile(file))
                .placeSmallFleets()
                .fire("c1 e1 b3");
        Typist back = Typist.resuming(file, Autosave.off());

        assertThat(back.boards().log()).hasSize(1).isEqualTo(left.boards().log());
        assertThat(back.fireToTheEnd().agree().boards().rules()).isEqualTo(rules);
    }
}

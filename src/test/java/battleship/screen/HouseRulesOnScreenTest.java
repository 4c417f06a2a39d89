package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Choice;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.BestOf;
import battleship.game.Games;
import battleship.game.Hits;
import battleship.game.Rule;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Sonar;
import battleship.terminal.Input;
import battleship.text.PromptText;
import battleship.text.TerminalText;
import battleship.text.Translations;
import battleship.theme.Ink;
import battleship.theme.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Player 2 has a torpedo boat on b2-b3 and a patrol boat on d4. */
class HouseRulesOnScreenTest {
    private static Tester battle(Settings settings, Rule.Value rule) {
        Rules rules =
                Games.rules(10, 10, ShipType.TORPEDO_BOAT, ShipType.PATROL_BOAT).with(rule);
        return Tester.of(settings.offering(rules))
                .resize(100, 34)
                .startWithDefaults()
                .keepFleets("a1 right, c3", "b2 down, d4");
    }

    private static String textAt(Tester tester, String cell) {
        return tester.frame()
                .canvas()
                .glyphsOf(tester.grid(Side.TWO).areaOf(Games.cell(cell)))
                .strip();
    }

    @Test
    void aFigureStaysOnItsCellAndInTheLogAndFadesOnceAHitExplainsIt() {
        Tester tester = battle(Tester.english(), Sonar.TWO).fire("f4");
        assertThat(textAt(tester, "f4")).isEqualTo("2");
        assertThat(textAt(tester, "e4")).isEqualTo("~");
        assertThat(tester.screen()).contains("f4  sonar 2", "distance to a ship");
        assertThat(tester.coloursAt(Side.TWO, "f4")).contains(Ink.contact(2).background());
        tester.fire("j10", "d4").settle();
        assertThat(textAt(tester, "f4")).isEqualTo("2");
        assertThat(tester.coloursAt(Side.TWO, "f4"))
                .doesNotContain(Ink.contact(2).background());
    }

    @Test
    void thePingUncoversTheWaterRingByRing() {
        Tester tester = battle(Settings.defaults(Language.EN), Sonar.THREE).fire("h8");
        assertThat(tester.waitUntil(220).coloursAt(Side.TWO, "h7")).contains(Ink.PING.background());
        assertThat(tester.coloursAt(Side.TWO, "h5")).doesNotContain(Palette.SEA_SPENT, Ink.PING.background());
        assertThat(tester.waitUntil(480).coloursAt(Side.TWO, "h5")).contains(Ink.PING.background());
        assertThat(tester.settle().coloursAt(Side.TWO, "h5")).contains(Palette.SEA_SPENT);
    }

    @Test
    void aNamedHitShowsItsTypeOnTheOcean() {
        assertThat(textAt(battle(Tester.english(), Hits.NAMED).fire("b2").settle(), "b2"))
                .isEqualTo("To");
    }

    @Test
    void theLegendShowsANamedHitAsTheOceanDoes() {
        assertThat(battle(Tester.english(), Hits.NAMED).fire("b2").settle().screen())
                .containsPattern("miss +To +hit");
        assertThat(battle(Tester.english(), Hits.ANONYMOUS).fire("b2").settle().screen())
                .containsPattern("miss +[^A-Za-z]+ +hit");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void theOptionsPageExplainsEachSettingAsTheHighlightPassesAndFitsTheClassicWindow(Language language) {
        Tester tester =
                Tester.of(Tester.english().with(Setting.LANGUAGE, language)).openOptions();
        Translations texts = Translations.of(language);
        assertThat(tester.screen())
                .contains(Setting.menu().stream()
                        .map(setting -> TerminalText.capitalise(texts.name(setting)))
                        .toList());
        for (Choice choice : tester.scene().prompt().choices()) {
            assertThat(tester.send(Input.Key.DOWN).screen())
                    .contains("► " + choice.number() + " ")
                    .contains(TerminalText.capitalise(texts.name(choice.subject())))
                    .contains(new PromptText(texts).explanation(choice.subject()));
        }
    }

    @Test
    void theSetScreenOffersTheSonarByAButtonWhereShipsAreFew() {
        assertThat(Tester.of(Tester.english()).agree().pressEnter().screen()).doesNotContain("onar");
        Tester tester = Tester.of(Tester.english()).agree().type("18x12");
        assertThat(tester.screen()).contains("long game");
        assertThat(tester.click(" Sonar ").scene().settings().rules().get(Rule.SONAR))
                .isEqualTo(Sonar.TWO);
        assertThat(tester.screen()).contains("The sonar is on").doesNotContain("long game");
    }

    @Test
    void enemyDestructionGivesATypesDamageOnlyUnderNamedHits() {
        assertThat(battle(Tester.english(), Hits.NAMED)
                        .fire("b2", "j9", "menu", "2")
                        .screen())
                .contains("afloat, hit 1/2", "×▪");
        assertThat(battle(Tester.english(), Hits.ANONYMOUS)
                        .fire("b2", "j9", "menu", "2")
                        .screen())
                .doesNotContain("1/2", "×▪");
    }

    @Test
    void theLogTellsAMissThatHeardNothing() {
        assertThat(battle(Tester.english(), Sonar.TWO).fire("j10").screen()).contains("j10 sonar >2");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void aRulesLineThatIsCutKeepsTheMatchAndTheHouseRule(Language language) {
        Settings settings = Tester.english().with(Setting.LANGUAGE, language).with(Setting.MATCH, BestOf.THREE);
        Translations texts = Translations.of(language);
        assertThat(Tester.of(settings.offering(settings.rules().with(Sonar.TWO)))
                        .screen())
                .contains(texts.name(BestOf.THREE), texts.name(Sonar.TWO));
    }
}

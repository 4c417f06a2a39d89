package battleship.plain;

import static battleship.plain.Script.script;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.settings.Language;
import battleship.flow.settings.Settings;
import battleship.game.Games;
import battleship.game.Hits;
import battleship.game.Rules;
import battleship.game.ShipType;
import battleship.game.Shots;
import battleship.game.Sonar;
import battleship.text.Translations;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What line mode and speech tell under the house rules. */
class HouseRuleLinesTest {
    private static final Rules RULES = Games.rules(8, 4, ShipType.CRUISER, ShipType.TORPEDO_BOAT, ShipType.TORPEDO_BOAT)
            .with(Shots.THREE)
            .with(Hits.NAMED)
            .with(Sonar.TWO);
    private static final Script PLACED =
            script().startWithDefaults().keepFleets("a1 right, a3 right, d3 right", "h1 down, f1 down, f3 down");
    private static final Script FIRED = PLACED.fire("a1 d4 h2", "h1 h2 h3");

    private static String page(Script script, boolean speech) {
        return ScriptedTerminal.play(
                        Dialogues.welcome(Dialogues.ENGLISH.offering(RULES)), Dialogues.BARE, speech, script)
                .get(script.length())
                .text();
    }

    private static String prose(Script script, boolean speech) {
        return page(script, speech).replaceAll("\\s+", " ");
    }

    @Test
    void theFigureAndTheLetterStayOnTheirCells() {
        assertThat(page(FIRED, false))
                .containsSubsequence(
                        "1>○ ~ ~ · · · · ·\n", "2 ~ ~ ~ · · · ·>R\n", "3 ~ ~ ~ ~ ~ · · ·\n", "4 · · ~>2 ~ · · ·\n");
    }

    @Test
    void amongTheHeatMapsFiguresTheSonarsKeepsItsMiss() {
        assertThat(page(FIRED.fire("b1 b2 c1", "g1 g2 g3").type("heat"), false)).contains("~  ○2   ~");
    }

    @Test
    void theLegendExplainsFiguresAndLetters() {
        assertThat(page(PLACED, false))
                .contains("~ surely water", "1-2 miss, that many cells from a ship", "Hits: R cruiser, T torpedo boat")
                .doesNotContain("X hit");
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void shotsAndQueriesTellAllThatWasAnnounced(boolean speech) {
        String clues = "Cruiser: hit at h2. Sonar 2 at d4: a ship is at one of d2, e2, f2, f3, b4, f4.";
        assertThat(prose(PLACED.fire("a1 d4 h2"), speech))
                .contains("a1 miss (nothing within 2), d4 miss (sonar 2), h2 hit (cruiser).");
        assertThat(prose(FIRED.type("look"), speech)).contains(clues);
        assertThat(prose(FIRED.type("status"), speech)).contains(clues);
        assertThat(prose(FIRED.type("look d4"), speech)).contains("Miss (sonar 2): d4.");
        assertThat(prose(FIRED.type("look h"), speech)).contains("Not fired at: h1, h3, h4. Hit (cruiser): h2.");
    }

    @Test
    void aContactThatAHitHasExplainedIsToldNoMore() {
        assertThat(prose(FIRED.fire("f2 b1 b2", "g1 g2 g3").type("look"), true))
                .contains("Torpedo boat: hit at f2.")
                .doesNotContain("at d4");
    }

    @Test
    void enemyDestructionGivesEachTypesDamage() {
        assertThat(prose(FIRED.fire("f1 f4 h3", "g1 g2 g3").chooseInMenu(MenuEntry.ENEMY_DESTRUCTION), false))
                .contains("cruiser (4 cells) afloat, hit 2/4 torpedo boat (2 cells) 2 afloat, 2 hits");
    }

    @Test
    void helpTellsOfTheFixedSalvoAndNotOfShipsAfloat() {
        assertThat(prose(PLACED.type("help"), true))
                .contains("A turn is a salvo of 3 shots.", "A hit tells the type", "up to 2")
                .doesNotContain("for each of your ships");
    }

    @Test
    void theReplayShowsWhatEachShotTold() {
        assertThat(prose(FIRED.resign().type("replay", "first"), false))
                .contains("miss (nothing within 2)", "miss (sonar 2)", "hit (cruiser)");
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void anOptionIsExplainedWhenItIsOpened(boolean speech) {
        assertThat(prose(script().openOptions().type("sonar"), speech)).contains("A miss tells how near a ship is.");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void aLongGameIsForetoldUntilTheSonarIsOn(Language language) {
        String offer = Translations.of(language).say("sonarOffer", "sonar").substring(0, 30);
        assertThat(ScriptedTerminal.play(
                        Dialogues.welcome(Settings.defaults(language)),
                        Dialogues.BARE,
                        false,
                        script().agree().chooseSize("25").type("sonar")))
                .map(shown -> shown.text().contains(offer))
                .containsExactly(false, false, true, false);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void eachTypeHasALetterOfItsOwnThatLooksLikeNoOtherMark(Language language) {
        assertThat(Stream.of(ShipType.values())
                        .filter(type -> type.length() > 1)
                        .map(type -> Translations.of(language).say("initial." + type.name())))
                .doesNotHaveDuplicates()
                .allMatch(letter -> letter.matches("[A-Z&&[^OX]]"));
    }
}

package battleship.plain;

import static battleship.plain.Dialogues.BARE;
import static battleship.plain.Dialogues.ENGLISH;
import static battleship.plain.Dialogues.welcome;
import static battleship.plain.Script.script;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.scene.Question;
import battleship.plain.ScriptedTerminal.Shown;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineSecrecyTest {
    private static final Script PLACING_AND_PEEKING = script().startWithDefaults()
            .type("c3")
            .place("right")
            .type("c3 down", "help", "look c", "status", "repeat")
            .type("new")
            .decline()
            .keepTwoRandomFleets()
            .showOwnFleet()
            .type("help")
            .backToBattle();

    @TempDir
    Path folder;

    /** Both fleets have a ship on a4, and none on c2. */
    @ParameterizedTest
    @CsvSource({"human, false", "human, true", "easy, false", "hard, false", "hard, true"})
    void differentHiddenFleetsGiveTheSameOutput(String opponent, boolean speech) throws Exception {
        String second = opponent.equals("human") ? "d2" : "help";
        Script answers = script().fire("c2", second, "a4", second)
                .type("hint", "heat", "look 4", "look a", "look e1", "look", "status", "repeat", "board")
                .chooseInMenu(MenuEntry.ENEMY_DESTRUCTION)
                .type("help")
                .backToBattle();
        assertThat(texts(Dialogues.battle(folder, opponent, "a4 right", "e1"), speech, answers))
                .hasSize(answers.length() + 1)
                .isEqualTo(texts(Dialogues.battle(folder, opponent, "a2 down", "e3"), speech, answers));
    }

    private static List<String> texts(Dialogue dialogue, boolean speech, Script answers) {
        return ScriptedTerminal.play(dialogue, BARE, speech, answers).stream()
                .map(Shown::text)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void fleetsAreShownOnlyOnPagesThatAreWiped(boolean speech) {
        List<Shown> pages = ScriptedTerminal.play(welcome(ENGLISH), BARE, speech, PLACING_AND_PEEKING);
        assertThat(pages)
                .anyMatch(page -> page.scene().question() == Question.OWN_FLEET
                        && page.text().contains(speech ? "c3 to g3" : "c3-g3"))
                .allSatisfy(page -> assertThat(page.lasting()).doesNotContain("■", "□", "c3"));
    }

    @Test
    void streamsScrollTheFleetAwayAndSaySo() {
        String out = Dialogues.piped(
                welcome(ENGLISH), script().startWithDefaults().keepRandomFleet().text());
        assertThat(out.substring(out.lastIndexOf('■')))
                .containsSubsequence("\n".repeat(100), "cannot erase", "Player 2, take the keyboard");
    }
}

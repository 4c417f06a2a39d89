package battleship.plain;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.plain.ScriptedTerminal.Shown;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeechModeTest {
    @TempDir
    Path folder;

    private static List<String> heard(Dialogue dialogue, String... answers) {
        return ScriptedTerminal.play(dialogue, Dialogues.BARE, true, answers).stream()
                .map(Shown::text)
                .toList();
    }

    private Dialogue battle() throws Exception {
        return Dialogues.battle(folder, "human", "a4 right", "e1");
    }

    @Test
    void nothingIsDrawn() throws Exception {
        String[] answers = {"heat", "e1", "menu", "1", "", "", "b1", "resign", "y", "replay", "summary"};
        assertThat(heard(battle(), answers))
                .hasSize(answers.length + 1)
                .allSatisfy(page -> assertThat(page).doesNotContain("a b c", "·", "■", "○", "►", "█", "░"));
    }

    @Test
    void aCellARowAndAColumnCanBeAskedAbout() throws Exception {
        List<String> pages = heard(battle(), "a4", "c3", "look a4", "look 4", "look b");
        assertThat(pages.get(0)).contains("look");
        assertThat(pages.get(3)).contains("Hit: a4");
        assertThat(pages.get(4)).contains("Hit: a4", "b4", "e4");
        assertThat(pages.get(5)).contains("b1 to b4");
    }

    @Test
    void adviceIsHeardOnceAndAfterAMistake() throws Exception {
        assertThat(heard(battle(), "a4", "look a", "what", "c3").stream().map(page -> page.contains("Commands:")))
                .containsExactly(true, false, false, true, false);
    }

    @Test
    void theFleetIsReadOutOnceItIsWhole() {
        List<String> pages = heard(Dialogues.welcome(Dialogues.ENGLISH), "y", "", "", "a1 right", "", "auto");
        assertThat(pages.get(5)).doesNotContain("afloat", "a1-e1");
        assertThat(pages.get(6)).contains("Carrier at a1-e1", "Torpedo boat at");
    }
}

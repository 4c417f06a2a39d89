package battleship.plain;

import static battleship.plain.Script.script;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.settings.Setting;
import battleship.flow.settings.Settings;
import battleship.game.Games;
import battleship.game.Level;
import battleship.game.ShipType;
import battleship.game.Side;
import battleship.game.Starter;
import battleship.plain.ScriptedTerminal.Shown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeechModeTest {

    @TempDir
    Path folder;

    private static List<String> heard(Dialogue dialogue, Script answers) {
        return ScriptedTerminal.play(dialogue, Dialogues.BARE, true, answers).stream()
                .map(Shown::text)
                .toList();
    }

    private Dialogue battle() throws Exception {
        return Dialogues.battle(folder, "human", "a4 right", "e1");
    }

    /** In the transcript, each answer follows a {@code >}. */
    @Test
    void aWholeGameAsItIsHeard() throws IOException {
        String transcript = Files.readString(Path.of("src", "test", "resources", "speech", "two-humans.txt"))
                .replace("\r", "");
        List<String> answers = transcript
                .lines()
                .filter(line -> line.startsWith(">"))
                .map(line -> line.substring(1).strip())
                .toList();
        List<String> pages = heard(
                Dialogues.welcome(Dialogues.ENGLISH.withName(Side.ONE, "Ann").withName(Side.TWO, "Bob")),
                new Script(answers));
        StringBuilder spoken = new StringBuilder();
        for (int i = 0; i < pages.size(); i++) {
            spoken.append(pages.get(i).strip())
                    .append(i < answers.size() ? "\n" + ("> " + answers.get(i)).strip() : "")
                    .append('\n');
        }
        assertThat(spoken.toString()).isEqualTo(transcript);
    }

    @Test
    void nothingIsDrawn() throws Exception {
        Script answers = Dialogues.BATTLE_AND_REVIEW;
        assertThat(heard(battle(), answers))
                .hasSize(answers.length() + 1)
                .allSatisfy(page -> assertThat(page).doesNotContain("a b c", "·", "■", "○", "►", "█", "░"));
    }

    @Test
    void aCellARowAndAColumnCanBeAskedAbout() throws Exception {
        List<String> pages = heard(battle(), script().fire("a4", "c3").type("look a4", "look 4", "look b"));
        assertThat(pages.get(0)).contains("look");
        assertThat(pages.get(3)).contains("Hit: a4");
        assertThat(pages.get(4)).contains("Hit: a4", "b4", "e4");
        assertThat(pages.get(5)).contains("b1 to b4");
    }

    @Test
    void againstTheComputerAHitNamesTheListenersShip() {
        Settings settings = Dialogues.ENGLISH
                .offering(Games.rules(3, 1, ShipType.DESTROYER))
                .with(Setting.OPPONENT, Level.EASY);
        assertThat(heard(
                                Dialogues.welcome(settings),
                                script().startWithDefaults().keepRandomFleet().fire("b1"))
                        .get(6))
                .matches(
                        "\nPlayer 1 fires at b1: hit!\nComputer fires at .1: hit \\(your destroyer\\)!\nYour turn.\nPlayer 1, your shot: \n");
    }

    @Test
    void theTurnIsAnnouncedAfterTheComputersOpeningShot() {
        Settings settings = Dialogues.ENGLISH
                .offering(Games.rules(3, 1, ShipType.DESTROYER))
                .with(Setting.OPPONENT, Level.EASY)
                .with(Setting.STARTER, Starter.TWO);
        assertThat(heard(
                        Dialogues.welcome(settings),
                        script().startWithDefaults().keepRandomFleet()))
                .element(5)
                .asString()
                .containsSubsequence("Computer fires first.", "Computer fires at", "Your turn.", "your shot:")
                .containsOnlyOnce("Your turn.");
    }

    @Test
    void repeatSaysThePageAgain() throws Exception {
        List<String> pages = heard(battle(), script().fire("a4").type("repeat"));
        assertThat(pages.get(2)).contains("a4: hit").isEqualTo(pages.get(1));
    }

    @Test
    void backInTheOptionsOnlyTheChangeIsRead() {
        assertThat(heard(
                                Dialogues.welcome(Dialogues.ENGLISH),
                                script().openOptions().setOption(Setting.OPPONENT, Level.EASY))
                        .get(3))
                .isEqualTo("\n1: Opponent, computer (easy).\n2: Names, Player 1, Computer.\nWhich option? \n");
    }
}

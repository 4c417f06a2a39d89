package battleship.plain;

import static battleship.review.CoachedGames.WANDERING;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Dialogue;
import battleship.flow.settings.Language;
import battleship.review.CoachedGames;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewDialogueTest {
    private static List<String> pages(boolean speech, String... answers) {
        return ScriptedTerminal.play(
                        CoachedGames.reviewOf(WANDERING),
                        Dialogues.BARE,
                        speech,
                        Script.script().type(answers))
                .stream()
                .map(ScriptedTerminal.Shown::text)
                .toList();
    }

    @Test
    void theAdviceComesFirstAndStaysInSight() {
        String opening = pages(false).get(0);
        assertThat(opening)
                .containsSubsequence(
                        "Tip for Ann",
                        "After a hit",
                        "? Move 3: a1",
                        "! Better: e3",
                        "Move 1 of 6: Ann fires",
                        "e2: hit.");
        assertThat(opening).containsPattern("(?m)^ +1 +\\? ").containsPattern("(?m)^ +3( +\\S){4} +! ");
        assertThat(opening.lines()).hasSizeLessThanOrEqualTo(24);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anUnfinishedGameIsToldWithoutAnyChance(boolean speech) {
        Dialogue replay = CoachedGames.replayOf(CoachedGames.betweenAnnAndBob(WANDERING), Language.EN);

        assertThat(
                        ScriptedTerminal.play(
                                        replay,
                                        Dialogues.BARE,
                                        speech,
                                        Script.script().type("", "", "", "", "", ""))
                                .stream()
                                .map(ScriptedTerminal.Shown::text)
                                .collect(Collectors.joining()))
                .containsSubsequence("e2: hit.", "rated once the game is over", "c1: hit.", "unfinished")
                .doesNotContain("%", "percent", "e3", "istake");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachPlayerHasTheirOwnTipUnderTheSameVerdict(boolean speech) {
        List<String> pages = pages(speech, "other");

        assertThat(pages.get(0))
                .contains("Ann won because Bob resigned.", "Tip for Ann")
                .doesNotContain("Tip for Bob");
        assertThat(pages.get(1))
                .contains("Ann won because Bob resigned.", "Tip for Bob")
                .doesNotContain("Tip for Ann");
    }

    @Test
    void theHeatMapIsDrawnOnlyOnceTheBestIsAskedFor() {
        List<String> pages = pages(false, "mistake", "a2", "");
        assertThat(pages.get(2)).contains("a2 is a poor shot").doesNotContain("percent", "e3");
        assertThat(pages.get(3)).contains("percent", "The best was e3");
    }

    @Test
    void aListenerHearsEachThingOnce() {
        List<String> pages = pages(true, "mistake 4", "e3", "", "");
        assertThat(pages.get(1)).containsSubsequence("Bob: mistake 1 of 1", "afloat: 3, 2.", "You fired at e4.");
        assertThat(pages.get(2).strip().lines())
                .containsExactly(
                        "e3 is a poor shot. A wounded ship was waiting to be sunk.",
                        "Bob, where would you fire instead?");
        assertThat(pages.get(4)).contains("your last mistake").doesNotContain("Tip for");
    }
}

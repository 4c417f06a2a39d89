package battleship.plain;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.GamesFolder;
import battleship.flow.settings.DisplayMode;
import battleship.game.Level;
import battleship.loop.GameLoop;
import battleship.loop.ScriptedEvents;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTablesTest {
    @TempDir
    Path folder;

    private GamesFolder games;

    @BeforeEach
    void saveThreeGames() {
        games = new GamesFolder(folder)
                .won("Ann", "Bob")
                .lostTo(Level.HARD, "Ann")
                .unfinished("Ann", "Bob");
    }

    private String printed(boolean speech, String... answers) {
        StringWriter out = new StringWriter();
        LineDevice device =
                new StreamDevice(new StringReader(Script.script().type(answers).text()), new PrintWriter(out), false);
        new GameLoop(
                        games.welcome(Dialogues.ENGLISH),
                        new LineMode(
                                device,
                                new ScriptedEvents(),
                                Dialogues.BARE,
                                speech ? DisplayMode.SPEECH : DisplayMode.LINES),
                        games.runner())
                .run();
        return out.toString().replace(System.lineSeparator(), "\n");
    }

    @Test
    void theListIsATableAndSaysWhatCannotBeRead() {
        games.withFile("notes.txt", "Milk");

        assertThat(printed(false, "history"))
                .contains("""
                Saved games: 3
                No.  Date              Players                Rules
                """.stripTrailing(), "notes.txt, line 1")
                .containsSubsequence(
                        "3    2024-03-03 12:00", "unfinished", "1    2024-03-01 12:00", "Ann won in 3 shots");
    }

    @Test
    void theRecordsAreThreeTables() {
        assertThat(printed(false, "records")).contains("""
                   Player  Games  Wins  Accuracy  Best game
                1  Ann     2      1     60%       3 shots
                2  Bob     1      0     0%        -

                Head to head
                Ann [1 - 0] Bob

                Won-lost against  easy  normal  hard  rival
                Ann               -     -       0-1   -
                """);
    }

    @Test
    void aListenerHearsSentencesAndTheListOnlyOnce() {
        assertThat(printed(true, "history", "1", "back", "records", ""))
                .containsOnlyOnce("Game 2, 2024-03-02 12:00: Ann against computer (hard);")
                .contains(
                        "1. Player: Ann. Games: 2. Wins: 1. Accuracy: 60%. Best game: 3 shots.\n",
                        "Ann. At the hard level: 0 wins, 1 loss.\n", "Head to head\n1 win for Ann, 0 for Bob.");
    }

    @Test
    void theEndingFollowsTheScoreWithTheHistory() {
        assertThat(printed(false, "resume", "a1", "c3", "b1")).contains("""
                Score: Ann [1 - 0] Bob
                All time: Ann [2 - 0] Bob
                Personal best for Ann: 2 shots, down from 3!
                """);
    }
}

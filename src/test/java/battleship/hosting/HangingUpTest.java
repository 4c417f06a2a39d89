package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.BestOf;
import battleship.game.Hits;
import battleship.game.Pair;
import battleship.game.Shots;
import battleship.game.Sonar;
import battleship.record.GameRecord;
import battleship.record.format.RecordReader;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guest whose connection is cut, over and over. */
class HangingUpTest {
    @TempDir
    Path folder;

    private RunningHost host;

    @BeforeEach
    void host() throws IOException {
        host = new RunningHost(folder);
    }

    @AfterEach
    void stop() throws IOException {
        host.close();
    }

    @Test
    void aGuestWhoHangsUpInMidPlacementComesBackToTheSameShip() throws IOException {
        Guest.inTerminal(host.line())
                .agree()
                .place("e1 down")
                .type("a4 right")
                .await("Keep it at a4-b4")
                .close();
        host.await("has disconnected");
        Guest.onPipes(host.line()).await("Keep it at a4-b4").pressEnter().await("Bravo");
    }

    @Test
    void aGuestWhoHangsUpAtEachPhaseComesBackToIt() throws IOException {
        answerAndHangUp("Ann invites you", "options", "Which option?");
        answerAndHangUp("Which option?", "back\ny", "Place your destroyer");
        answerAndHangUp("Place your destroyer", "auto", "Bravo");
        answerAndHangUp("Press Enter to go on", "", "Waiting for Ann to place");
        host.keepRandomFleet().await("Ann, your shot");
        answerAndHangUp("Waiting for Ann to fire", "help", "Waiting for Ann to fire");
        host.fire("a1").await("Ann fires at a1");
        answerAndHangUp("your shot", "resign\ny", "Play again?");
        answerAndHangUp("Play again?", "y", "Waiting for Ann…");
        host.agree();
        Guest.onPipes(host.line()).await("Place your destroyer");
    }

    @Test
    void aMatchWithHouseRulesIsPlayedOutByAGuestWhoHangsUpAfterEveryAnswer() throws Exception {
        host.close();
        host = new RunningHost(
                folder,
                TwoSides.hosting(
                        TwoSides.SMALL.with(Shots.THREE).with(Hits.NAMED).with(Sonar.TWO), BestOf.THREE));
        answerAndHangUp("best of 3", "y", "Place your destroyer");
        for (int game = 1; game <= 2; game++) {
            host.place("a1 right", "a2 right").keepFleet();
            answerAndHangUp("Place your destroyer", "e1 down", "Keep it at e1-e3");
            answerAndHangUp("Keep it at e1-e3", "", "Place your torpedo boat");
            answerAndHangUp("Place your torpedo boat", "a4 right\n", "Bravo");
            answerAndHangUp("Press Enter to go on", "", "fires first");
            if (game == 1) {
                host.fire("c3 c4 d4");
            }
            answerAndHangUp("Player 2, ", "say game " + game, "says");
            answerAndHangUp("Player 2, ", "a1 b1 c1", "Waiting for Ann");
            host.await("Player 2 says: “game " + game).fire("e1 e2 d1");
            answerAndHangUp("Player 2, ", "a2 b2 c2", game == 1 ? "You win" : "match");
            if (game == 1) {
                answerAndHangUp("(y/n)", "y", "Waiting for Ann…");
                host.await("is ready for the next game").agree();
            }
        }

        GameRecord last = RecordReader.read(folder.resolve("game-2.txt"));
        assertThat(last.matchAfter().wins()).isEqualTo(new Pair<>(0, 2));
    }

    private void answerAndHangUp(String asked, String answer, String outcome) throws IOException {
        Guest.onPipes(host.line()).await(asked).type(answer).await(outcome).close();
    }
}

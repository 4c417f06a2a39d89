package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Command;
import battleship.flow.Typist;
import battleship.flow.settings.Language;
import battleship.hosting.Presence.Talk;
import battleship.record.Autosave;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TalkTest {
    private final TwoSides sides = new TwoSides(TwoSides.SMALL, Autosave.off());
    private final TypedSide host = sides.host;

    @Test
    void bothSeeTheWordsAtAnyQuestionAndTheQuestionStays() {
        TypedSide guest = sides.connect();
        for (String answer : List.of("options", "back", "y", "auto", "", "menu", "back")) {
            sides.now += Talk.WITHIN_MILLIS;
            String asked = guest.type(answer).question();
            host.type("help");

            assertThat(guest.type("SAY  Żółw, à toi !").told()).isEqualTo("Player 2 says: “Żółw, à toi !”");
            assertThat(host.told()).endsWith("Player 2 says: “Żółw, à toi !”");
            assertThat(guest.question()).isEqualTo(asked);
        }
    }

    @ParameterizedTest
    @CsvSource({"FR, dire salut", "FR, dis : salut", "PL, powiedz salut", "PL, say: salut"})
    void eachLanguageHasItsWord(Language language, String line) {
        sides.connect(language).type(line);

        assertThat(host.told()).endsWith("Player 2 says: “salut”");
    }

    @Test
    void nothingThatDrivesATerminalIsPassedOn() {
        sides.connect().type("say \033[2Ja\007\u009b1m\u202e\r\nb\u2028{0}%n");

        assertThat(host.told()).endsWith("“[2Ja1m b {0}%n”");
    }

    @Test
    void whatIsEmptyTooLongOrUnheardIsRefusedToItsSpeakerAlone() {
        assertThat(host.type("say hello").told()).contains("not connected");
        TypedSide guest = sides.connect();
        int seen = host.scenes().size();

        assertThat(guest.type("say").told()).startsWith("Add your words");
        assertThat(guest.type("say \007").told()).startsWith("Add your words");
        assertThat(guest.type("say " + "a".repeat(100) + " b").told()).contains("at most 100");
        assertThat(host.scenes()).hasSize(seen);
        assertThat(guest.type("say " + "a".repeat(100)).told()).contains("says");
    }

    @Test
    void fiveLinesPassInFifteenSecondsHoweverOftenTheGuestConnects() {
        for (int line = 0; line < 20; line++) {
            sides.connect().type("say " + line);
        }
        assertThat(host.told()).contains("“4”").doesNotContain("“5”");

        sides.now = 14_999;
        assertThat(sides.connect().type("say early").told()).startsWith("Not sent: wait");
        sides.now = 15_000;
        assertThat(sides.connect().type("say late").told()).contains("“late”");
    }

    @Test
    void theLastWordsOutlastAShotAndAreNotSaved(@TempDir Path folder) {
        TwoSides saved = new TwoSides(TwoSides.SMALL, Autosave.toFile(folder.resolve("game.txt")));
        TypedSide guest = saved.startBattle();

        saved.host.type("say watch this").fire("e1");

        assertThat(guest.standing()).isEqualTo("Ann says: “watch this”");
        assertThat(folder.resolve("game.txt")).content().contains("e1").doesNotContain("watch");
    }

    @Test
    void atOneKeyboardThereIsNoSuchCommand() {
        assertThat(Typist.welcomed(Language.EN)
                        .startWithDefaults()
                        .scene()
                        .prompt()
                        .commands())
                .doesNotContain(Command.SAY, Command.NAME);
    }
}

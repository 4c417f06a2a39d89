package battleship.plain;

import static battleship.plain.Dialogues.BARE;
import static battleship.plain.Dialogues.ENGLISH;
import static battleship.plain.Dialogues.piped;
import static battleship.plain.Dialogues.welcome;
import static battleship.plain.Script.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.flow.Dialogue;
import battleship.flow.scene.Question;
import battleship.flow.settings.Setting;
import battleship.game.BestOf;
import battleship.game.Level;
import battleship.game.Rule;
import battleship.game.Turns;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamsTest {
    /** Answers that pass by every question that line mode asks. */
    private static final List<String> TOUR = script().openOptions()
            .giveNames("Red", "Blue")
            .setOption(Setting.of(Rule.TURNS), Turns.SALVO)
            .pressEnter()
            .agree()
            .chooseSize("3")
            .countShips(0, 0, 0, 0, 1, 1)
            .type("a1")
            .place("right", "c3")
            .keepFleet()
            .takeTheKeyboard()
            .keepRandomFleet()
            .showOwnFleet()
            .backToBattle()
            .type("new")
            .decline()
            .type("quit")
            .decline()
            .fire("b2 b3", "a1 b2", "a1 c1", "c2 a3")
            .resign()
            .type("replay", "mistake", "best", "first", "summary")
            .type("back", "new", "back")
            .openOptions()
            .setOption(Setting.MATCH, BestOf.THREE)
            .pressEnter()
            .startWithDefaults()
            .keepTwoRandomFleets()
            .type("new")
            .decline()
            .type("quit")
            .decline()
            .resign()
            .agree()
            .keepTwoRandomFleets()
            .resign()
            .agree()
            .keepTwoRandomFleets()
            .resign()
            .type("new", "back")
            .openOptions()
            .setOption(Setting.OPPONENT, Level.EASY)
            .pressEnter()
            .startWithDefaults()
            .keepRandomFleet()
            .type("reset")
            .decline()
            .type("new")
            .agree()
            .type("back")
            .openOptions()
            .setOption(Setting.MATCH, BestOf.OFF)
            .pressEnter()
            .startWithDefaults()
            .keepRandomFleet()
            .type("reset")
            .decline()
            .resign()
            .answers();

    private static String lines(List<String> answers) {
        return new Script(answers).text();
    }

    @Test
    void theTourMeetsEveryQuestion() {
        assertThat(ScriptedTerminal.play(welcome(ENGLISH), BARE, false, new Script(TOUR)))
                .extracting(page -> page.scene().question())
                .containsAll(EnumSet.complementOf(EnumSet.of(
                        Question.SHOT,
                        Question.WAITING,
                        Question.JOIN,
                        Question.WAITING_FOR_FLEET,
                        Question.WAITING_FOR_GAME,
                        Question.NEW_PLACE,
                        Question.SAVED_GAMES,
                        Question.NO_SAVED_GAMES,
                        Question.GAME_ACTION,
                        Question.CONFIRM_DELETE,
                        Question.RECORDS,
                        Question.NO_RECORDS,
                        Question.PLAYER_PAGE,
                        Question.SALVO_READY,
                        Question.CONFIRM_LEAVE,
                        Question.FAREWELL)));
    }

    @Test
    void theEndOfInputEndsTheGameAtEveryPrompt() {
        for (int answered = 0; answered <= TOUR.size(); answered++) {
            Dialogue dialogue = welcome(ENGLISH);
            assertThat(piped(dialogue, lines(TOUR.subList(0, answered)))).endsWith("\nFair winds!\n");
            assertThat(dialogue.isOver()).isTrue();
        }
    }

    @Test
    void aClosedOutputStopsTheReadingAtEveryPrompt() {
        for (int answered = 0; answered < TOUR.size(); answered++) {
            PrintWriter out = new PrintWriter(new StringWriter());
            Reader in = closing(out, lines(TOUR.subList(0, answered + 1)));
            assertThatThrownBy(() -> Dialogues.play(welcome(ENGLISH), new StreamDevice(in, out, false)))
                    .isInstanceOf(UncheckedIOException.class);
        }
    }

    /** Closes the output with its last character, and must not be read after that. */
    private static Reader closing(PrintWriter out, String input) {
        return new StringReader(input) {
            private int position;

            @Override
            public int read() {
                assertThat(position).isLessThan(input.length());
                if (position == input.length() - 1) {
                    out.close();
                }
                return input.charAt(position++);
            }
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r"})
    void everyLineEndCountsOnce(String lineEnd) {
        assertThat(piped(welcome(ENGLISH), lines(TOUR).replace("\n", lineEnd)))
                .isEqualTo(piped(welcome(ENGLISH), lines(TOUR)));
    }

    @Test
    void theLastLineNeedsNoEnd() {
        assertThat(piped(welcome(ENGLISH), "y")).contains("size of ocean");
    }

    @Test
    void aLineOver64KilobytesIsRefusedAndTheNextOneRead() {
        assertThat(piped(welcome(ENGLISH), " ".repeat(65_535) + "y\n")).contains("size of ocean");
        assertThat(piped(welcome(ENGLISH), " ".repeat(65_536) + "n\ny\n"))
                .containsSubsequence("too long", "size of ocean");
        assertThat(piped(welcome(ENGLISH), "é".repeat(32_769))).contains("too long");
    }

    @Test
    void aPipeGetsNoControlCharacter() {
        assertThat(piped(welcome(ENGLISH), lines(TOUR).replace("Red", "\033[31mRed\007")))
                .contains("Red")
                .doesNotContainPattern("[\\p{Cc}&&[^\n]]");
    }

    @Test
    void aPipeGetsAReplayWhole() {
        assertThat(piped(
                        welcome(ENGLISH),
                        script().startWithDefaults()
                                .keepTwoRandomFleets()
                                .fire("a1", "b2")
                                .resign()
                                .type("replay")
                                .decline()
                                .text()))
                .containsSubsequence(
                        "Tip for Player 1",
                        "Move 1 of 2",
                        "Move 2 of 2",
                        "Tip for Player 2",
                        "Skill",
                        "Play again?",
                        "Fair winds");
    }
}

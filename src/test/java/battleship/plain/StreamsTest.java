package battleship.plain;

import static battleship.plain.Dialogues.BARE;
import static battleship.plain.Dialogues.ENGLISH;
import static battleship.plain.Dialogues.piped;
import static battleship.plain.Dialogues.welcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.flow.Dialogue;
import battleship.flow.scene.Question;
import battleship.plain.io.StreamDevice;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamsTest {
    /** Answers that pass by every question that line mode asks. */
    private static final List<String> TOUR =
            List.of(("options;3;Red;Blue;6;3;;y;3;3;0;0;0;0;1;1;a1;right;y;c3;;;;auto;;"
                            + "menu;1;;;new;n;quit;n;b2 b3;resign;y;replay;summary")
                    .split(";", -1));

    private static String lines(List<String> answers) {
        return answers.stream().map(answer -> answer + "\n").collect(Collectors.joining());
    }

    @Test
    void theTourMeetsEveryQuestion() {
        assertThat(ScriptedTerminal.play(welcome(ENGLISH), BARE, false, TOUR.toArray(String[]::new)))
                .extracting(page -> page.scene().question())
                .containsAll(EnumSet.complementOf(EnumSet.of(Question.SHOT, Question.WAITING, Question.JOIN, Question.WAITING_FOR_FLEET, Question.WAITING_FOR_GAME, Question.NEW_PLACE, Question.SALVO_READY, Question.FAREWELL)));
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
        assertThat(piped(welcome(ENGLISH), "y\n\n\nauto\n\n\nauto\n\na1\nb2\nresign\ny\nreplay\nn\n"))
                .containsSubsequence("Move 1 of 2", "Move 2 of 2", "Skill", "Play again?", "Fair winds");
    }
}

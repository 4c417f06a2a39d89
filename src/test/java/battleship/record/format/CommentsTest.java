package battleship.record.format;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Game;
import battleship.game.Move;
import battleship.game.Side;
import battleship.record.GameRecord;
import battleship.record.Records;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommentsTest {
    private static final String BEFORE_THE_BATTLE = """
            # The final
            battleship 1
            ocean 3x3   # small
            ships torpedo-boat=1
            spacing touch
            turns alternate
            seed 1
            player 1 human Red #1 # won last time
            player 2 human Blue \\# Green
            first 1

              # Both in the corner
            place 1 torpedo-boat a1 right
            place 2 torpedo-boat a1 right # again!
            """;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void commentsStayWhereTheyWereAndNewMovesFollowThem(String lineEnd) throws UnreadableFile {
        String text = BEFORE_THE_BATTLE + "fire 1 a1 hit # lucky\n# Lunch\n";

        assertThat(rewrite("\uFEFF" + text.replace("\n", lineEnd), game -> game.play(new Move.Resign(Side.TWO))))
                .isEqualTo(text + "resign 2\n");
    }

    @Test
    void aCommentFollowsItsLineWhateverItsSpellingAndPlace() throws UnreadableFile {
        String text = BEFORE_THE_BATTLE
                .replace("place 2 torpedo-boat a1 right #", "PLACE 2  Torpedo-Boat B1 left#")
                .replace("ocean 3x3   # small\n", "")
                .replace("first 1\n", "first 1\nocean 3x3   # small\n");

        assertThat(rewrite(text, game -> game)).isEqualTo(BEFORE_THE_BATTLE);
    }

    @Test
    void theCommentsOfAShipTakenBackRemain() throws UnreadableFile {
        assertThat(rewrite(BEFORE_THE_BATTLE, game -> Game.start(game.rules(), Side.ONE)))
                .endsWith("first 1\n\n  # Both in the corner\n# again!\n");
    }

    @Test
    void commentsOnEveryLineOfAnyGameChangeNothingAndAreAllKept() throws UnreadableFile {
        Random random = new Random(3);
        for (int game = 0; game < 100; game++) {
            List<GameRecord> history = Records.history(random, 5);
            String early = RecordWriter.write(history.get(random.nextInt(history.size())));
            GameRecord last = history.get(history.size() - 1);

            assertThat(Comments.in(early).isEmpty()).as(early).isTrue();
            String text = Comments.in(early.replace("\n", " # note\n# note\n")).addTo(RecordWriter.write(last));

            Records.assertSameRecord(RecordReader.parse(text), last);
            assertThat(text.lines().filter(line -> line.endsWith("# note")).count())
                    .isEqualTo(2 * early.lines().count());
        }
    }

    private static String rewrite(String text, UnaryOperator<Game> change) throws UnreadableFile {
        GameRecord record = RecordReader.parse(text);
        return Comments.in(text).addTo(RecordWriter.write(record.with(change.apply(record.game()))));
    }
}

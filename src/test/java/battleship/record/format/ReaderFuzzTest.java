package battleship.record.format;

import static battleship.game.Games.pick;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import battleship.record.GameRecord;
import battleship.record.Records;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random damage gives a game or a clean refusal. */
class ReaderFuzzTest {

    private static final String[] SCRAPS = {
        "",
        " ",
        "\n",
        "\r",
        "#",
        " # sunk",
        "\0",
        "=",
        "x",
        "-",
        "0",
        "1",
        "2",
        "a",
        "b",
        "z",
        "99999999999",
        "İ",
        "\uD83D",
        " hit",
        " miss",
        " sunk",
        "\nresign 1\n",
        "\nresign 2\n",
        "\nfire 1 a1 miss\n",
        "\nships "
    };

    private final RandomGenerator random = new SplittableRandom(2);

    @Test
    void damagedText() {
        int games = 0;
        int refusals = 0;
        for (int game = 0; game < 400; game++) {
            List<GameRecord> history = Records.history(random, 5);
            for (int attempt = 0; attempt < 50; attempt++) {
                int move = random.nextBoolean() ? history.size() - 1 : random.nextInt(history.size());
                String text = RecordWriter.write(history.get(move));
                if (isReadConsistently(random.nextBoolean() ? withScrap(text) : withLinesMoved(text))) {
                    games++;
                } else {
                    refusals++;
                }
            }
        }
        assertThat(List.of(games, refusals)).allMatch(count -> count > 1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void damagedBytes(Charset charset) {
        for (int attempt = 0; attempt < 2000; attempt++) {
            byte[] bytes = Records.fixture("v1.txt").getBytes(charset);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                isReadConsistently(TextFile.decode(Arrays.copyOf(bytes, bytes.length - random.nextInt(2))));
            } catch (UnreadableFile e) {
                assertThat(e.fault()).isEqualTo(Fault.Plain.NOT_TEXT);
            }
        }
    }

    /** Returns whether the text is a game. If so, writing it again with its comments gives the same one. */
    private static boolean isReadConsistently(String text) {
        GameRecord record;
        try {
            record = RecordReader.parse(text);
        } catch (UnreadableFile e) {
            assertThat(e.line()).as(text).isBetween(0, (int) text.lines().count());
            return false;
        }
        String rewritten = Comments.in(text).addTo(RecordWriter.write(record));
        assertThatCode(() -> Records.assertSameRecord(RecordReader.parse(rewritten), record))
                .as(text)
                .doesNotThrowAnyException();
        return true;
    }

    private String withScrap(String text) {
        int start = random.nextInt(text.length() + 1);
        int end = random.nextInt(10) == 0 ? text.length() : Math.min(text.length(), start + random.nextInt(3));
        return text.substring(0, start) + pick(SCRAPS, random) + text.substring(end);
    }

    private String withLinesMoved(String text) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        int one = random.nextInt(lines.size());
        int other = random.nextInt(lines.size());
        switch (random.nextInt(3)) {
            case 0 -> lines.remove(one);
            case 1 -> lines.add(other, lines.get(one));
            default -> Collections.swap(lines, one, other);
        }
        return String.join("\n", lines) + "\n";
    }
}

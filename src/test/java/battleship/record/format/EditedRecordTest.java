package battleship.record.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import battleship.record.GameRecord;
import battleship.record.Records;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records as editors, mail programs and people leave them. */
class EditedRecordTest {
    private static final String CLEAN = Records.fixture("v1.txt");

    static Stream<Arguments> edits() {
        return Stream.of(
                arguments("CRLF", CLEAN.replace("\n", "\r\n")),
                arguments("lone CR", CLEAN.replace('\n', '\r')),
                arguments("no last newline", CLEAN.strip()),
                arguments("blank lines", CLEAN.replace("\n", "\n \n\n")),
                arguments("extra spaces", CLEAN.replace(" ", "   ").replace("\n", " \n ")),
                arguments("tabs", CLEAN.replace(' ', '\t')),
                arguments("no-break spaces", CLEAN.replace(' ', '\u00A0')),
                arguments("a comment on every line", CLEAN.replace("\n", " # noted\n")),
                arguments("header in another order", moved("first 2\n", "ocean")),
                arguments("fleets mixed", moved("place 2 patrol-boat a4 right\n", "place 1 destroyer")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("edits")
    void anEditedRecordReadsLikeTheCleanOne(String edit, String text) throws UnreadableFile {
        Records.assertSameRecord(RecordReader.parse(text), RecordReader.parse(CLEAN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void everyEncodingIsReadWithItsMark(Charset charset, @TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("game.txt"), "\uFEFF" + CLEAN, charset);

        Records.assertSameRecord(RecordReader.read(file), RecordReader.parse(CLEAN));
    }

    @Test
    void capitalsAreReadEvenWhereIHasNoDot() throws UnreadableFile {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            GameRecord record = RecordReader.parse(CLEAN.toUpperCase(Locale.ROOT));

            assertThat(RecordWriter.write(record))
                    .isEqualTo(RecordWriter.write(RecordReader.parse(CLEAN))
                            .replace("Équipe", "ÉQUIPE")
                            .replace("Gdańsk", "GDAŃSK"));
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void controlCharactersAreDroppedFromAName() throws UnreadableFile {
        GameRecord record = RecordReader.parse(CLEAN.replace("Équipe #1 \\# Gdańsk", "\u001B[31mRed\u0007"));

        assertThat(record.players().one().name()).isEqualTo("[31mRed");
    }

    @Test
    void aReplacementCharacterThatWasReallyWrittenIsText() throws UnreadableFile {
        assertThat(TextFile.decode("Zo\uFFFD".getBytes(StandardCharsets.UTF_8))).isEqualTo("Zo\uFFFD");
    }

    private static String moved(String line, String before) {
        return CLEAN.replace(line, "").replace(before, line + before);
    }
}

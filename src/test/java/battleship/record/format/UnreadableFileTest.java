package battleship.record.format;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.record.Faults;
import battleship.record.Pipes;
import battleship.record.Records;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Files that are refused before any line is read as a record's. */
class UnreadableFileTest {
    @TempDir
    Path folder;

    @Test
    void aMissingFile() {
        assertRefused(folder.resolve("game.txt"), 0, Fault.Plain.MISSING);
    }

    @Test
    void aFolder() {
        assertRefused(folder, 0, Fault.Plain.NOT_A_FILE);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPipeThatNobodyWritesTo() throws Exception {
        assertRefused(Pipes.create(folder.resolve("pipe")), 0, Fault.Plain.NOT_A_FILE);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToItself() throws IOException {
        Path link = folder.resolve("link");

        assertRefused(Files.createSymbolicLink(link, link), 0, Fault.Plain.READ_ERROR);
    }

    /** From the exception, since no permission stops a test run by the superuser. */
    @Test
    void aFileOfSomebodyElse() {
        assertThat(UnreadableFile.of(new AccessDeniedException("game.txt")).fault())
                .isEqualTo(Fault.Plain.NO_PERMISSION);
    }

    @Test
    void aFileOneByteOverTheLimit() throws Exception {
        String record = RecordWriter.write(Records.duel());
        String largest = record + "#".repeat(RecordReader.MAX_BYTES - record.length());

        Records.assertSameRecord(RecordReader.read(write(largest, StandardCharsets.UTF_8)), Records.duel());
        assertRefused(write(largest + "#", StandardCharsets.UTF_8), 0, Fault.tooLarge(1_000_000));
    }

    @Test
    void anEmptyFile() throws IOException {
        assertRefused(write("", StandardCharsets.UTF_8), 0, Fault.Plain.EMPTY);
    }

    @Test
    void aBinaryFile() throws IOException {
        assertRefused(write("PK\3\4\0\0\0\0", StandardCharsets.ISO_8859_1), 1, Fault.Plain.NOT_TEXT);
    }

    @Test
    void aNameInALegacyCodePage() throws IOException {
        String text = RecordWriter.write(Records.duel()).replace("Red", "Élite");

        assertRefused(write(text, StandardCharsets.ISO_8859_1), 7, Fault.Plain.NOT_TEXT);
    }

    private Path write(String text, Charset charset) throws IOException {
        return Files.writeString(folder.resolve("game.txt"), text, charset);
    }

    private static void assertRefused(Path file, int line, Fault fault) {
        Faults.assertRefused(() -> RecordReader.read(file), line, fault);
    }
}

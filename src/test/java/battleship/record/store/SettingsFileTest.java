package battleship.record.store;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.record.Records;
import battleship.record.format.Fault;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    private static final Map<String, String> CHOICES =
            Map.of("language", "pl", "name.1", "Żółć # 1 = \\#", "name.2", "");

    @TempDir
    Path folder;

    @Test
    void aMissingFileHasNoValueAndNoDamage() {
        assertThat(new SettingsFile(folder.resolve("none/settings.conf")).read())
                .isEqualTo(holding(Map.of()));
    }

    @Test
    void whatIsWrittenComesBack() throws IOException {
        SettingsFile file = new SettingsFile(folder.resolve("new/settings.conf"));
        file.write(Map.of("bell", "on"));

        assertThat(file.write(CHOICES)).isEmpty();

        assertThat(file.read()).isEqualTo(holding(CHOICES));
        assertThat(Files.readString(file.path())).isEqualTo("language = pl\nname.1 = Żółć \\# 1 = \\\\#\nname.2 =\n");
        assertThat(Records.namesIn(folder.resolve("new"))).containsExactly("settings.conf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"Red\"", "\"", "\"\"", " Red ", "#", "# Red #", "\"# Red\"", "C:\\games"})
    void anyValueComesBack(String value) {
        SettingsFile file = new SettingsFile(folder.resolve("settings.conf"));
        file.write(Map.of("name", value));

        assertThat(file.read().values()).containsEntry("name", value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void anEditedFileIsRead(Charset charset) throws IOException {
        String text = "\uFEFF# Mine\r\n\r\n  Language=\"fr\" # for now\r\nname = Bob\rname\t=\u00A0Léa #1 ";

        Map<String, String> values = fileOf(text.getBytes(charset)).read().values();

        assertThat(values).hasSize(2).containsEntry("language", "fr").containsEntry("name", "Léa #1");
    }

    @ParameterizedTest
    @CsvSource({
        "no sign, MALFORMED_LINE",
        "= 1, MALFORMED_LINE",
        "two words = 1, MALFORMED_LINE",
        "name = Léa, NOT_TEXT"
    })
    void aBadLineGivesItsNumberAndNoValue(String line, Fault.Plain fault) throws IOException {
        SettingsFile file = fileOf(("bell = on\n" + line + "\n").getBytes(StandardCharsets.ISO_8859_1));

        assertThat(file.read().values()).isEmpty();
        assertThat(file.read().damage().orElseThrow())
                .extracting(UnreadableFile::line, UnreadableFile::fault)
                .containsExactly(2, fault);
    }

    @Test
    void aHugeFileIsDamagedUntilItIsWrittenAgain() throws IOException {
        SettingsFile file = fileOf(new byte[100_000]);
        assertThat(file.read().damage().map(UnreadableFile::fault)).contains(Fault.Plain.TOO_LARGE);

        file.write(CHOICES);

        assertThat(file.read()).isEqualTo(holding(CHOICES));
    }

    @Test
    void aFileThatCannotBeWrittenGivesTheCause() throws IOException {
        SettingsFile blocked =
                new SettingsFile(Files.createFile(folder.resolve("plain")).resolve("settings.conf"));

        assertThat(blocked.read()).isEqualTo(holding(Map.of()));
        assertThat(blocked.write(CHOICES)).contains(new SaveNews.Failed(blocked.path(), SaveNews.Cause.NO_FOLDER));
        assertThat(new SettingsFile(folder).write(CHOICES))
                .contains(new SaveNews.Failed(folder, SaveNews.Cause.NOT_A_FILE));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("dotfile"));

        new SettingsFile(link).write(CHOICES);

        assertThat(link).isSymbolicLink();
        assertThat(new SettingsFile(folder.resolve("dotfile")).read()).isEqualTo(holding(CHOICES));
    }

    private SettingsFile fileOf(byte[] bytes) throws IOException {
        return new SettingsFile(Files.write(folder.resolve("settings.conf"), bytes));
    }

    private static SettingsFile.Contents holding(Map<String, String> values) {
        return new SettingsFile.Contents(values, Optional.empty());
    }
}

package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.record.format.Fault;
import battleship.record.format.SettingLine;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    private static final Map<String, String> CHOICES =
            Map.of("language", "pl", "name.1", "Żółć # 1 = \\#", "name.2", "Bob");

    @TempDir
    Path folder;

    @Test
    void aMissingFileHasNoLine() throws UnreadableFile {
        assertThat(new SettingsFile(folder.resolve("none/settings.conf")).read())
                .isEmpty();
    }

    @Test
    void whatIsWrittenComesBack() throws Exception {
        SettingsFile file = new SettingsFile(folder.resolve("new/settings.conf"));
        write(file, Map.of("bell", "on"));

        assertThat(file.change(Map.of("bell", ""))).isEmpty();
        assertThat(file.change(CHOICES)).isEmpty();

        assertThat(values(file)).isEqualTo(CHOICES);
        assertThat(Files.readString(file.path()))
                .isEqualTo("language = pl\nname.1 = Żółć \\# 1 = \\\\#\nname.2 = Bob\n");
        assertThat(Records.namesIn(folder.resolve("new"))).containsExactly("settings.conf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"Red\"", "\"", "\"\"", " Red ", "#", "# Red #", "\"# Red\"", "C:\\games"})
    void anyValueComesBack(String value) throws UnreadableFile {
        SettingsFile file = new SettingsFile(folder.resolve("settings.conf"));
        write(file, Map.of("name", value));

        assertThat(values(file)).containsEntry("name", value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void anEditedFileIsReadAndKeepsItsComments(Charset charset) throws Exception {
        String text = "\uFEFF# Mine\r\n\r\n  Language=\"fr\" # for now\r\nname = Bob\rname\t=\u00A0Léa #1 ";
        SettingsFile file = fileOf(text.getBytes(charset));

        assertThat(values(file)).isEqualTo(Map.of("language", "fr", "name", "Léa #1"));
        write(file, Map.of("language", "pl", "name", "Zoé"));
        assertThat(Files.readString(file.path())).isEqualTo("# Mine\n\nlanguage = pl # for now\nname = Zoé\n");
    }

    @ParameterizedTest
    @CsvSource({"no sign, NOT_A_SETTING", "= 1, NOT_A_SETTING", "name = Léa, NOT_TEXT"})
    void aBadLineGivesItsNumberAndNoValue(String line, Fault.Plain fault) throws Exception {
        SettingsFile file = fileOf(("bell = on\n" + line + "\n").getBytes(StandardCharsets.ISO_8859_1));

        assertThat(values(file)).isEqualTo(Map.of("bell", "on"));
        assertThat(file.read()).map(SettingLine::fault).containsExactly(null, fault);
    }

    @Test
    void copiesThatWriteAtOnceLoseNoChoice() throws Exception {
        SettingsFile file = new SettingsFile(folder.resolve("settings.conf"));
        List<Thread> copies = IntStream.range(0, 8)
                .mapToObj(copy -> new Thread(() -> write(file, Map.of("key" + copy, "on"))))
                .toList();

        copies.forEach(Thread::start);
        for (Thread copy : copies) {
            copy.join();
        }

        assertThat(values(file)).hasSize(8);
    }

    @Test
    void aFileThatCannotBeWrittenGivesTheCause() throws Exception {
        SettingsFile blocked =
                new SettingsFile(Files.createFile(folder.resolve("plain")).resolve("settings.conf"));

        assertThat(blocked.read()).isEmpty();
        assertThat(write(blocked, CHOICES)).contains(new SaveNews.Failed(blocked.path(), SaveNews.Cause.NO_FOLDER));
        assertThat(write(new SettingsFile(folder), CHOICES))
                .contains(new SaveNews.Failed(folder, SaveNews.Cause.NOT_A_FILE));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALink() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("dotfile"));

        write(new SettingsFile(link), CHOICES);

        assertThat(link).isSymbolicLink();
        assertThat(values(new SettingsFile(folder.resolve("dotfile")))).isEqualTo(CHOICES);
    }

    private SettingsFile fileOf(byte[] bytes) throws IOException {
        return new SettingsFile(Files.write(folder.resolve("settings.conf"), bytes));
    }

    private static Optional<SaveNews.Failed> write(SettingsFile file, Map<String, String> values) {
        return file.change(values);
    }

    private static Map<String, String> values(SettingsFile file) throws UnreadableFile {
        return file.read().stream()
                .filter(line -> !line.key().isEmpty())
                .collect(Collectors.toMap(SettingLine::key, SettingLine::value, (earlier, later) -> later));
    }
}

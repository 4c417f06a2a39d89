package battleship.record;

import battleship.record.format.Fault;
import battleship.record.format.SettingLine;
import battleship.record.format.TextFile;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The file of settings that are remembered between launches. It stores strings, and the caller interprets them. */
public record SettingsFile(Path path) {
    public static final String NAME = "settings.conf";

    private static final int MAX_BYTES = 64_000;

    /** How many times a write is tried. It must be tried again whenever another copy of the program wrote meanwhile. */
    private static final int MAX_ATTEMPTS = 20;

    /** The settings file, which need not exist. The result is empty when the user has no home folder. */
    public static Optional<SettingsFile> locate(
            Function<String, @Nullable String> environment, Function<String, @Nullable String> systemProperties) {
        return UserFolder.CONFIGURATION
                .locate(environment, systemProperties)
                .map(folder -> new SettingsFile(folder.resolve(NAME)));
    }

    /** A missing file has no line. */
    public List<SettingLine> read() throws UnreadableFile {
        return SettingLine.allIn(bytes());
    }

    /**
     * Gives those keys their values, and removes the line of a key whose value is empty. Comments and all other lines
     * stay as they are in the file at this moment. A file that cannot be read whole is not written.
     */
    public Optional<SaveNews.Failed> change(Map<String, String> values) {
        try {
            OwnerOnly.createFolder(path.toAbsolutePath().resolveSibling(""));
            Path target = AtomicFile.target(path);
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new AccessDeniedException(path.toString());
            }
            for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
                byte[] before = bytes();
                String after = changed(SettingLine.allIn(before), values);
                // A NUL stands for bytes that did not decode, and writing the file would lose them.
                if (after.contains("\0")) {
                    break;
                }
                if (AtomicFile.replace(target, before, after.getBytes(StandardCharsets.UTF_8))) {
                    return Optional.empty();
                }
            }
        } catch (IOException e) {
            return Optional.of(new SaveNews.Failed(path, SaveNews.Cause.of(e)));
        } catch (UnreadableFile e) {
            // The reason was already reported when the program started.
        }
        return Optional.of(new SaveNews.Failed(path, SaveNews.Cause.OTHER));
    }

    private byte[] bytes() throws UnreadableFile {
        try {
            return TextFile.bytes(path, MAX_BYTES);
        } catch (UnreadableFile e) {
            // The file also counts as missing when a plain file stands where its folder should be.
            if (e.fault() == Fault.Plain.MISSING || (e.fault() != Fault.Plain.NO_PERMISSION && !Files.exists(path))) {
                return new byte[0];
            }
            throw e;
        }
    }

    private static String changed(List<SettingLine> lines, Map<String, String> values) {
        Map<String, String> unwritten = new TreeMap<>(values);
        unwritten.values().removeIf(String::isEmpty);
        StringJoiner text = new StringJoiner("\n", "", "\n").setEmptyValue("");
        for (SettingLine line : lines) {
            String value = unwritten.remove(line.key());
            if (value != null) {
                text.add(SettingLine.write(line.key(), value) + line.comment());
            } else if (!values.containsKey(line.key())) {
                text.add(line.text());
            } else if (!line.comment().isEmpty()) {
                text.add(line.comment().strip());
            }
        }
        unwritten.forEach((key, value) -> text.add(SettingLine.write(key, value)));
        return text.toString();
    }
}

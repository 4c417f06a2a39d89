package battleship.record.store;

import battleship.record.format.Fault;
import battleship.record.format.KeyValueText;
import battleship.record.format.TextFile;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The choices that the game remembers between launches, as strings. What they mean is the caller's business. */
public record SettingsFile(Path path) {
    public static final String NAME = "settings.conf";

    private static final int MAX_BYTES = 64_000;

    /** The values, or else the damage that hides them. A missing file has neither. */
    public record Contents(Map<String, String> values, Optional<UnreadableFile> damage) {}

    /** Empty when the user has no home. The file need not exist. */
    public static Optional<SettingsFile> locate(
            Function<String, @Nullable String> environment, Function<String, @Nullable String> systemProperties) {
        return UserFolder.CONFIGURATION
                .locate(environment, systemProperties)
                .map(folder -> new SettingsFile(folder.resolve(NAME)));
    }

    public Contents read() {
        try {
            return new Contents(KeyValueText.parse(TextFile.read(path, MAX_BYTES)), Optional.empty());
        } catch (UnreadableFile e) {
            // A plain file in place of the folder is an error of its own, but it too means that nothing is there.
            boolean missing = e.fault() != Fault.Plain.NO_PERMISSION && !Files.exists(path);
            return new Contents(Map.of(), missing ? Optional.empty() : Optional.of(e));
        }
    }

    /** Replaces the whole file, a damaged one too, and makes its folder. Returns the failure, if there is one. */
    public Optional<SaveNews.Failed> write(Map<String, String> values) {
        try {
            OwnerOnly.createFolder(path.toAbsolutePath().resolveSibling(""));
            AtomicFile.overwrite(
                    AtomicFile.target(path), KeyValueText.write(values).getBytes(StandardCharsets.UTF_8));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(new SaveNews.Failed(path, WriteFailure.causeOf(e, path)));
        }
    }
}

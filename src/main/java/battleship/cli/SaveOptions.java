package battleship.cli;

import battleship.record.store.Autosave;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a game's record goes. */
final class SaveOptions {
    @Option(names = "--save", paramLabel = "FILE", converter = Converters.ToPath.class)
    private @Nullable Path file;

    @Option(names = "--no-save")
    private boolean off;

    Autosave autosave(Environment environment) {
        if (off && file != null) {
            throw Failure.usage("usage.saveTwice");
        }
        if (off) {
            return Autosave.off();
        }
        return file == null ? Autosave.inFolder(environment.dataFolder().orElse(null)) : Autosave.toFile(file);
    }
}

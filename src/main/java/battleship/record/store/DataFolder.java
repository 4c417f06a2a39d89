package battleship.record.store;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The folder of saved games. */
public final class DataFolder {
    private DataFolder() {}

    /** Empty when the user has no home. The folder need not exist. */
    public static Optional<Path> locate(
            Function<String, @Nullable String> environment, Function<String, @Nullable String> systemProperties) {
        return UserFolder.DATA.locate(environment, systemProperties);
    }
}

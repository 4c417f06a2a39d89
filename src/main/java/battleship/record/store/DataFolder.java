package battleship.record.store;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where the system expects a program to keep its user's files. */
public final class DataFolder {
    private static final String NAME = "battleship";

    private DataFolder() {}

    /** Empty when the user has no home. The folder need not exist. */
    public static Optional<Path> locate(
            Function<String, @Nullable String> environment, Function<String, @Nullable String> systemProperties) {
        String system = Objects.requireNonNullElse(systemProperties.apply("os.name"), "");
        boolean windows = system.startsWith("Windows");

        Path chosen = absolute(environment.apply("XDG_DATA_HOME"));
        if (chosen == null && windows) {
            chosen = absolute(environment.apply("APPDATA"));
        }
        if (chosen != null) {
            return Optional.of(chosen.resolve(NAME));
        }

        Path home = absolute(environment.apply(windows ? "USERPROFILE" : "HOME"));
        if (home == null) {
            home = absolute(systemProperties.apply("user.home"));
        }
        return home == null
                ? Optional.empty()
                : Optional.of(home.resolve(usualPlace(system)).resolve(NAME));
    }

    private static String usualPlace(String system) {
        if (system.startsWith("Windows")) {
            return "AppData/Roaming";
        }
        return system.startsWith("Mac") ? "Library/Application Support" : ".local/share";
    }

    /** A relative path would scatter games over working folders. Java's {@code "?"} for no home is one too. */
    private static @Nullable Path absolute(@Nullable String text) {
        try {
            Path path = text == null ? null : Path.of(text);
            return path != null && path.isAbsolute() ? path : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }
}

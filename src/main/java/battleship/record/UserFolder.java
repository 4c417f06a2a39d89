package battleship.record;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where the system expects a program to keep its user's files. Windows and macOS have one place for both kinds. */
public enum UserFolder {
    DATA("XDG_DATA_HOME", ".local/share"),
    CONFIGURATION("XDG_CONFIG_HOME", ".config");

    private static final String NAME = "battleship";

    private final String variable;
    private final String placeOnUnix;

    UserFolder(String variable, String placeOnUnix) {
        this.variable = variable;
        this.placeOnUnix = placeOnUnix;
    }

    /** The program's folder, which need not exist. The result is empty when the user has no home folder. */
    public Optional<Path> locate(
            Function<String, @Nullable String> environment, Function<String, @Nullable String> systemProperties) {
        String system = Objects.requireNonNullElse(systemProperties.apply("os.name"), "");
        boolean windows = system.startsWith("Windows");
        Path folder = absolute(environment.apply(variable));
        if (folder == null && windows) {
            folder = absolute(environment.apply("APPDATA"));
        }
        if (folder != null) {
            return Optional.of(folder.resolve(NAME));
        }
        Path home = absolute(environment.apply(windows ? "USERPROFILE" : "HOME"));
        if (home == null) {
            home = absolute(systemProperties.apply("user.home"));
        }
        return home == null
                ? Optional.empty()
                : Optional.of(home.resolve(placeInHome(system)).resolve(NAME));
    }

    private String placeInHome(String system) {
        if (system.startsWith("Windows")) {
            return "AppData/Roaming";
        }
        return system.startsWith("Mac") ? "Library/Application Support" : placeOnUnix;
    }

    /**
     * Rejects a relative path, which would scatter files over working folders. This includes Java's "?" for no home.
     */
    private static @Nullable Path absolute(@Nullable String text) {
        try {
            return text != null && Path.of(text).isAbsolute() ? Path.of(text) : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }
}

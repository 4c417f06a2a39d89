package battleship.record.store;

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

    /** Empty when the user has no home. The folder need not exist. */
    public Optional<Path> locate(
            Function<String, @Nullable String> environment, Function<String, @Nullable String> systemProperties) {
        String system = Objects.requireNonNullElse(systemProperties.apply("os.name"), "");
        boolean windows = system.startsWith("Windows");
        Optional<Path> home = absolute(environment.apply(windows ? "USERPROFILE" : "HOME"))
                .or(() -> absolute(systemProperties.apply("user.home")));
        return absolute(environment.apply(variable))
                .or(() -> windows ? absolute(environment.apply("APPDATA")) : Optional.empty())
                .or(() -> home.map(path -> path.resolve(placeInHome(system))))
                .map(path -> path.resolve(NAME));
    }

    private String placeInHome(String system) {
        if (system.startsWith("Windows")) {
            return "AppData/Roaming";
        }
        return system.startsWith("Mac") ? "Library/Application Support" : placeOnUnix;
    }

    /** A relative path would scatter files over working folders. Java's {@code "?"} for no home is one too. */
    private static Optional<Path> absolute(@Nullable String text) {
        try {
            return Optional.ofNullable(text).map(Path::of).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}

package battleship.terminal;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Reads a locale from the environment by the rules of POSIX. */
public final class LocaleVariables {
    private LocaleVariables() {}

    /** The locale's name for a category such as {@code LC_CTYPE}. A variable that is not set must read as empty. */
    public static Optional<String> lookUp(String category, UnaryOperator<String> variable) {
        for (String name : List.of("LC_ALL", category, "LANG")) {
            if (!variable.apply(name).isEmpty()) {
                return Optional.of(variable.apply(name));
            }
        }
        return Optional.empty();
    }
}

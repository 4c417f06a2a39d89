package battleship.terminal;

import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads a locale from the environment by the rules of POSIX. */
public final class LocaleVariables {
    private LocaleVariables() {}

    /** The locale's name for a category such as {@code LC_CTYPE}. A variable that is not set must read as empty. */
    public static Optional<String> lookUp(String category, UnaryOperator<String> variable) {
        return Stream.of("LC_ALL", category, "LANG")
                .map(variable)
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    /** Whether the locale's name says UTF-8, in any spelling. Empty if no locale is named. */
    public static Optional<Boolean> sayUtf8(UnaryOperator<String> variable) {
        return lookUp("LC_CTYPE", variable)
                .map(name -> name.toUpperCase(Locale.ROOT).replace("-", "").contains("UTF8"));
    }
}

package battleship.cli;

import battleship.flow.settings.Language;
import battleship.record.UserFolder;
import battleship.terminal.Console;
import battleship.terminal.LocaleVariables;
import battleship.terminal.Streams;
import battleship.terminal.TerminalType;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Everything that the program takes from the machine. Tests supply their own. */
public record Environment(
        Map<String, String> variables,
        Properties properties,
        Clock clock,
        Reader in,
        PrintWriter out,
        PrintWriter err,
        BooleanSupplier outputIsFile,
        BooleanSupplier errorsGoToTerminal,
        Future<Optional<Console>> opening) {
    /** The real machine. Opening the terminal is slow, so it happens on another thread during parsing. */
    public static Environment system() {
        FutureTask<Optional<Console>> opening = new FutureTask<>(new Callable<>() {
            @Override
            public Optional<Console> call() {
                return Console.open();
            }
        });
        Thread opener = new Thread(opening, "terminal");
        opener.setDaemon(true);
        opener.start();
        return new Environment(
                System.getenv(),
                System.getProperties(),
                Clock.systemUTC(),
                Streams.in(),
                Streams.out(),
                Streams.err(),
                Streams::outputIsFile,
                Streams::errorsGoToTerminal,
                opening);
    }

    /** The terminal, or null if input or output is not a terminal. */
    @Nullable
    public Console console() {
        try {
            return opening.get().orElse(null);
        } catch (ExecutionException e) {
            // If the terminal cannot be opened, the game is played on the plain streams.
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    /** Whether a person is typing at a terminal that understands no escape sequences. */
    public boolean isDumbTerminal() {
        return new TerminalType(variable("TERM")).isDumb() && console() == null && Streams.isTerminal();
    }

    /** An environment variable's value, or an empty string if it is not set. */
    public String variable(String name) {
        return variables.getOrDefault(name, "");
    }

    /** The folder of saved games, or null if the user has no home folder. */
    public @Nullable Path dataFolder() {
        return UserFolder.DATA.locate(variables::get, properties::getProperty).orElse(null);
    }

    /** Whether the JVM could not decode this text. It then leaves replacement characters in place of the bytes. */
    public static boolean isGarbled(String text) {
        return text.contains("\uFFFD");
    }

    /** The variables that name a folder which cannot be used, because the JVM could not decode its name. */
    public List<String> garbledFolders() {
        List<String> garbled = new ArrayList<>();
        for (String name : List.of("XDG_DATA_HOME", "XDG_CONFIG_HOME", "HOME")) {
            boolean overridden =
                    name.equals("HOME") && !variable("XDG_DATA_HOME").isEmpty();
            if (!overridden && isGarbled(variable(name))) {
                garbled.add(name);
            }
        }
        return garbled;
    }

    /** The locale's name for a category such as {@code LC_CTYPE}. */
    public String locale(String category) {
        return LocaleVariables.lookUp(category, this::variable).orElse("C");
    }

    /** The system's language. As in GNU programs, {@code LANGUAGE} comes first, except under the C locale. */
    public Language language() {
        String locale = locale("LC_MESSAGES");
        List<String> wishes = new ArrayList<>();
        if (!locale.equals("C") && !locale.equals("POSIX")) {
            wishes.addAll(List.of(variable("LANGUAGE").split(":", -1)));
        }
        // The JVM's language is the desktop's on macOS and Windows, so it counts only when no variable names a locale.
        wishes.add(LocaleVariables.lookUp("LC_MESSAGES", this::variable)
                .orElse(properties.getProperty("user.language", "")));
        for (String wish : wishes) {
            Optional<Language> known = Language.ofLocale(wish);
            if (known.isPresent()) {
                return known.get();
            }
        }
        return Language.EN;
    }
}

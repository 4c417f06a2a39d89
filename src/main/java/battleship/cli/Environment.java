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

/** What the program takes from the machine, so that tests can bring their own. */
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
    /** The terminal takes as long to open as the command line to parse, so both happen at once. */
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
                StandardOutput::isFile,
                StandardOutput::errorsGoToTerminal,
                opening);
    }

    /** Null when input or output is no terminal. */
    @Nullable
    public Console console() {
        try {
            return opening.get().orElse(null);
        } catch (ExecutionException e) {
            // A terminal that JLine cannot drive still plays as a pair of streams.
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    /** It has no console, but a person types at it. */
    public boolean isDumbTerminal() {
        return new TerminalType(variable("TERM")).isDumb() && console() == null && Streams.isTerminal();
    }

    /** Empty when the variable is not set. */
    public String variable(String name) {
        return variables.getOrDefault(name, "");
    }

    public Optional<Path> dataFolder() {
        return UserFolder.DATA.locate(variables::get, properties::getProperty);
    }

    /** Whether the JVM could not decode this text. It then leaves replacement characters in place of the bytes. */
    public static boolean isGarbled(String text) {
        return text.contains("\uFFFD");
    }

    /** The variables whose folders cannot be used, because the locale garbles their names. */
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

    /** As with GNU programs, the list in {@code LANGUAGE} comes first, except under the C locale. */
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

package battleship.cli;

import battleship.flow.settings.Language;
import battleship.game.Keyword;
import battleship.record.store.DataFolder;
import battleship.terminal.Console;
import battleship.terminal.Streams;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** What the program takes from the machine, so that tests can bring their own. */
record Environment(
        Map<String, String> variables,
        Properties properties,
        Clock clock,
        Reader in,
        PrintWriter out,
        PrintWriter err,
        Future<Optional<Console>> opening) {
    /** The terminal takes as long to open as the command line to parse, so both happen at once. */
    static Environment system() {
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
                opening);
    }

    /** Null when input or output is no terminal. */
    @Nullable
    Console console() {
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

    /** Empty when the variable is not set. */
    String variable(String name) {
        return variables.getOrDefault(name, "");
    }

    Optional<Path> dataFolder() {
        return DataFolder.locate(variables::get, properties::getProperty);
    }

    /** The JVM ignores a locale that is not installed, so the variables are read too. */
    Language language() {
        Language known = Keyword.find(Language.values(), properties.getProperty("user.language", ""))
                .orElse(Language.EN);
        for (String name : List.of("LC_ALL", "LC_MESSAGES", "LANG")) {
            String locale = variable(name);
            if (known == Language.EN && !locale.isEmpty()) {
                return Keyword.find(Language.values(), locale.replace('.', '_').split("_", -1)[0])
                        .orElse(Language.EN);
            }
        }
        return known;
    }
}

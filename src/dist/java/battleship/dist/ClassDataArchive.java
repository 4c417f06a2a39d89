package battleship.dist;

import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Plays a few short games and archives the classes that they load, so that the JVM starts faster. The archive stays
 * valid wherever the package is moved.
 */
final class ClassDataArchive {
    private static final List<String> SHORT_GAME =
            List.of("y", "", "", "a1 right", "", "auto", "start", "a1", "b2", "hint", "quit");
    private static final Duration PAUSE = Duration.ofMillis(700);
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path runtime;
    private final Path scratch;
    private final Set<String> classes = new LinkedHashSet<>();

    private ClassDataArchive(Path runtime, Path scratch) {
        this.runtime = runtime;
        this.scratch = scratch;
    }

    static void train(Path runtime, Path scratch) throws IOException, InterruptedException {
        ClassDataArchive archive = new ClassDataArchive(runtime, scratch);
        archive.play(SHORT_GAME, "--vs", "hard", "--lang", "en");
        archive.play(List.of("quit"));
        archive.play(List.of("resume", "c3", "quit"), "--plain", "--lang", "en");
        archive.play(List.of(), "games");
        archive.dump();
    }

    /** Uses only typed answers, because their order is documented and does not depend on the screens. */
    private void play(List<String> answers, String... arguments) throws IOException, InterruptedException {
        Path list = scratch.resolve("loaded.txt");
        List<String> command =
                new ArrayList<>(List.of(java(), "-XX:DumpLoadedClassList=" + list, "-m", TrimmedRuntime.MODULE));
        command.addAll(List.of(arguments));
        Process game = start(command);
        CompletableFuture.delayedExecutor(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .execute(game::destroyForcibly);
        type(game, answers);
        if (game.waitFor() != 0) {
            throw new IOException("The training run " + command + " ended with status " + game.exitValue());
        }
        for (String line : Files.readAllLines(list)) {
            // The class ids of one run would clash with those of the next.
            classes.add(line.replaceFirst(" id: \\d+$", ""));
        }
    }

    /** Windows trains on pipes, which need no console and behave alike on all its versions. */
    private Process start(List<String> command) throws IOException {
        if (Image.WINDOWS) {
            ProcessBuilder piped = new ProcessBuilder(command).redirectErrorStream(true);
            piped.environment().putAll(variables());
            return piped.start();
        }
        return new PtyProcessBuilder(command.toArray(String[]::new))
                .setEnvironment(variables())
                .setInitialColumns(120)
                .setInitialRows(30)
                .start();
    }

    private static void type(Process game, List<String> answers) throws IOException, InterruptedException {
        InputStream screen = game.getInputStream();
        // The first output shows that the game has taken the terminal.
        screen.read();
        CompletableFuture.runAsync(() -> discard(screen), task -> new Thread(task).start());
        for (String answer : answers) {
            Thread.sleep(PAUSE.toMillis());
            game.getOutputStream().write((answer + (Image.WINDOWS ? "\r\n" : "\r")).getBytes(StandardCharsets.UTF_8));
            game.getOutputStream().flush();
        }
    }

    private static void discard(InputStream screen) {
        try {
            screen.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The builder's own games and settings are neither read nor written. */
    private Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.remove("NO_COLOR");
        variables.put("XDG_DATA_HOME", scratch.resolve("data").toString());
        variables.put("XDG_CONFIG_HOME", scratch.resolve("config").toString());
        if (!Image.WINDOWS) {
            variables.put("TERM", "xterm-256color");
            variables.put("LC_ALL", "C.UTF-8");
        }
        return variables;
    }

    /** The archive goes where the runtime looks for its default one. */
    private void dump() throws IOException, InterruptedException {
        Path list = Files.write(scratch.resolve("classes.txt"), classes);
        List<String> command = new ArrayList<>(List.of(java(), "-Xshare:dump", "-XX:SharedClassListFile=" + list));
        if (Runtime.version().feature() >= 25) {
            // This archives the classes already linked. It stores no machine code, so it suits any processor.
            command.add("-XX:+AOTClassLinking");
        }
        command.addAll(List.of("-m", TrimmedRuntime.MODULE));
        Processes.run(scratch.resolve("dump.log"), command);
    }

    private String java() {
        return runtime.resolve("bin/java").toString();
    }
}

package battleship.jar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How to start the built jar. It sees none of the user's environment, and keeps its files in a scratch folder. */
public final class Launch {
    private final Path folder;
    private final List<String> arguments;
    private final List<String> jvmOptions = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-Xmx64m"));
    private final Map<String, String> environment = new HashMap<>();
    private Path jar = Path.of("target", "battleship.jar").toAbsolutePath();
    private String script = "";

    private Launch(Path folder, List<String> arguments) {
        this.folder = folder;
        this.arguments = arguments;
        environment.put("PATH", "/usr/bin:/bin");
        environment.put("TERM", "xterm-256color");
        environment.put("LC_ALL", System.getProperty("os.name").startsWith("Mac") ? "en_US.UTF-8" : "C.UTF-8");
        environment.put("HOME", folder.toString());
        environment.put("XDG_DATA_HOME", folder.resolve("data").toString());
        environment.put("XDG_CONFIG_HOME", folder.resolve("config").toString());
        jvmOptions.add("-Duser.home=" + folder);
    }

    /** The folder is the game's home and its working directory. */
    public static Launch in(Path folder, String... arguments) {
        return new Launch(folder, List.of(arguments));
    }

    public Launch variable(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Launch jvmOption(String option) {
        jvmOptions.add(option);
        return this;
    }

    /** Runs a copy of the jar, with nothing of the build beside it. */
    public Launch copied() throws IOException {
        jar = Files.copy(jar, folder.resolve("copy of the game.jar"));
        return this;
    }

    /**
     * Ctrl-Z needs a shell with job control. This one prints "stopped", waits for Enter and continues the game; its
     * exit status is then the game's.
     */
    public Launch underShell() {
        return inScript("set -m; \"$@\"; echo stopped; read line; fg > /dev/null");
    }

    /** Starts a shell script in which "$@" runs the game. */
    public Launch inScript(String text) {
        script = text;
        return this;
    }

    public Pty inTerminal(int columns, int rows) throws IOException {
        return new Pty(command(), environment, folder, columns, rows);
    }

    public Piped piped() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command()).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return new Piped(builder.start());
    }

    private List<String> command() {
        List<String> command = new ArrayList<>();
        if (!script.isEmpty()) {
            command.addAll(List.of("/bin/sh", "-c", script, "sh"));
        }
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(arguments);
        return command;
    }
}

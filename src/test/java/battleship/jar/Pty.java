package battleship.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jline.builtins.ScreenTerminal;

/** The jar in a pseudo-terminal, with an emulator that shows what a player would see. */
public final class Pty implements AutoCloseable {
    public static final String ENTER = "\r";
    public static final String TAB = "\t";
    public static final String ESCAPE = "\033";
    public static final String UP = "\033OA";
    public static final String DOWN = "\033OB";
    public static final String RIGHT = "\033OC";
    public static final String LEFT = "\033OD";

    /** Pty4j sizes the window after it starts the process, which could read a size of zero meanwhile. */
    private static final String SET_SIZE_THEN_RUN = "stty cols %d rows %d; exec \"$@\"";

    /**
     * A child inherits the signals that the build ignores, such as HUP under nohup, and neither a shell nor Java can
     * undo that. GNU env can; macOS has Perl for it.
     */
    private static final List<String> WITH_DEFAULT_SIGNALS =
            System.getProperty("os.name").startsWith("Linux")
                    ? List.of("/usr/bin/env", "--default-signal")
                    : List.of("/usr/bin/perl", "-e", "$SIG{$_} = 'DEFAULT' for qw(HUP INT TERM TSTP); exec @ARGV");

    private final PtyProcess process;
    private final ScreenTerminal emulator;
    private final Output output;
    private int mark;

    Pty(List<String> command, Map<String, String> environment, Path folder, int columns, int rows) throws IOException {
        this.emulator = new ScreenTerminal(columns, rows);
        List<String> sized =
                new ArrayList<>(List.of("/bin/sh", "-c", SET_SIZE_THEN_RUN.formatted(columns, rows), "sh"));
        sized.addAll(WITH_DEFAULT_SIGNALS);
        sized.addAll(command);
        this.process = new PtyProcessBuilder(sized.toArray(String[]::new))
                .setEnvironment(environment)
                .setDirectory(folder.toString())
                .setInitialColumns(columns)
                .setInitialRows(rows)
                .start();
        this.output = new Output(process.getInputStream(), emulator::write);
    }

    public static String control(char letter) {
        return String.valueOf((char) (Character.toUpperCase(letter) - '@'));
    }

    public static String pasted(String text) {
        return "\033[200~" + text + "\033[201~";
    }

    public Pty send(String keys) throws IOException {
        mark = raw().length();
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    public Pty answer(String line) throws IOException {
        return send(line + ENTER);
    }

    /** The rows, without their trailing spaces. */
    public String screen() {
        synchronized (output) {
            return emulator.toString()
                    .replace("\0", "")
                    .lines()
                    .map(String::stripTrailing)
                    .collect(Collectors.joining("\n"));
        }
    }

    /** All that the game has written, escape sequences included. */
    public String raw() {
        return output.text();
    }

    /** What the game has written since the last keys, signal or resize. */
    public String rawSinceInput() {
        return raw().substring(mark);
    }

    public Pty await(String text) {
        return awaitScreen(text, screen -> screen.contains(text));
    }

    public Pty awaitScreen(String description, Predicate<String> condition) {
        output.await(() -> condition.test(screen()), () -> "Waited for “" + description + "” on:\n" + screen());
        return this;
    }

    /** Waits for text among what was written since the last input. */
    public Pty awaitRaw(String text) {
        output.await(
                () -> rawSinceInput().contains(text),
                () -> ("Waited for “" + text + "” in:\n" + rawSinceInput()).replace(ESCAPE, "^["));
        return this;
    }

    public Pty resize(int columns, int rows) {
        synchronized (output) {
            mark = raw().length();
            emulator.setSize(columns, rows);
        }
        process.setWinSize(new WinSize(columns, rows));
        return this;
    }

    /** Sends a signal, named as in TERM or HUP. */
    public Pty signal(String name) throws IOException, InterruptedException {
        mark = raw().length();
        new ProcessBuilder("/bin/sh", "-c", "kill -" + name + " " + process.pid())
                .start()
                .waitFor();
        return this;
    }

    /** Waits for the end of the game and of its output. */
    public int exitStatus() throws InterruptedException {
        return output.awaitExit(process);
    }

    @Override
    public void close() {
        if (process.isAlive()) {
            ProcessHandle.of(process.pid())
                    .ifPresent(handle -> handle.descendants().forEach(ProcessHandle::destroyForcibly));
            process.destroyForcibly();
        }
    }
}

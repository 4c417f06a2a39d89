package battleship.terminal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Changes the terminal's settings with the system's {@code stty}. JLine's native calls cannot restore them exactly:
 * they write a blank {@code termios}, with a speed of zero.
 */
final class Stty {
    /** Output is left alone, so that a line feed still starts a line. */
    private static final String[] RAW = "-icanon -echo -isig -iexten -ixon -icrnl -inlcr min 1 time 0".split(" ", -1);

    private final String original;

    Stty() throws IOException {
        original = run("-g");
    }

    void enterRawMode() throws IOException {
        run(RAW);
    }

    void restore() throws IOException {
        run(original);
    }

    Display.WindowSize size() {
        try {
            String[] size = run("size").split(" ", -1);
            return new Display.WindowSize(Integer.parseInt(size[size.length - 1]), Integer.parseInt(size[0]));
        } catch (IOException | NumberFormatException e) {
            return Display.WindowSize.UNKNOWN;
        }
    }

    /** Stops the job as Ctrl-Z would. Returns the status of the shell that sent the signal, once the job continues. */
    static synchronized int stopJob() throws IOException, InterruptedException {
        // Java cannot send a signal itself.
        return new ProcessBuilder("/bin/sh", "-c", "kill -TSTP 0").start().waitFor();
    }

    /**
     * Only one process runs at a time, because {@code stty} stops the whole job when it changes the terminal from the
     * background. A thread that was starting another process at that moment could not stop, since it waits for its
     * stopped child. The shell would then take the frozen game for a running one.
     */
    private static synchronized String run(String... arguments) throws IOException {
        // The search path may be empty, and some systems have no /bin.
        List<String> command = new ArrayList<>(List.of(new File("/bin/stty").canExecute() ? "/bin/stty" : "stty"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectInput(Redirect.INHERIT)
                .redirectError(Redirect.DISCARD)
                .start();
        try (InputStream output = process.getInputStream()) {
            String text = new String(output.readAllBytes(), StandardCharsets.US_ASCII).strip();
            if (process.waitFor() != 0) {
                throw new IOException("Failed: " + command);
            }
            return text;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
    }
}

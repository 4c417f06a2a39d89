package battleship.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** The jar with pipes for its input and output. */
public final class Piped implements AutoCloseable {
    private final Process process;
    private final Output out;
    private final Output err;

    Piped(Process process) {
        this.process = process;
        this.out = new Output(process.getInputStream(), text -> {});
        this.err = new Output(process.getErrorStream(), text -> {});
    }

    public Piped send(String text) throws IOException {
        process.getOutputStream().write(text.getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    public Piped answer(String... lines) throws IOException {
        return send(String.join("\n", lines) + "\n");
    }

    public Piped await(String text) {
        out.await(() -> out.text().contains(text), () -> "No “" + text + "” in:\n" + out() + err());
        return this;
    }

    /** Ends the input, and gives the exit status. */
    public int finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        out.awaitExit(process);
        return err.awaitExit(process);
    }

    public String out() {
        return out.text();
    }

    public String err() {
        return err.text();
    }

    /** Kills the game with no chance to tidy up. */
    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}

package battleship.hosting;

import battleship.flow.Dialogue;
import battleship.flow.Steps;
import battleship.flow.settings.DisplayMode;
import battleship.game.Rules;
import battleship.jar.Output;
import battleship.loop.EffectRunner;
import battleship.loop.EventQueue;
import battleship.loop.GameLoop;
import battleship.loop.PortUnavailable;
import battleship.plain.LineMode;
import battleship.plain.StreamDevice;
import battleship.record.Autosave;
import battleship.theme.Style;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Ann's side of a hosted game, in line mode on pipes, with its server on the loopback. */
public final class RunningHost implements Steps<RunningHost>, AutoCloseable {
    private final OutputStream keys;
    private final Output output;
    private final CompletableFuture<Void> running;

    public RunningHost(Path folder) throws IOException {
        this(folder, TwoSides.SMALL);
    }

    RunningHost(Path folder, Rules rules) throws IOException {
        this(folder, TwoSides.hosting(rules));
    }

    RunningHost(Path folder, Dialogue dialogue) throws IOException {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        keys = Channels.newOutputStream(in.sink());
        output = new Output(Channels.newInputStream(out.source()), text -> {});
        ListenAddress loopback =
                ListenAddress.at(InetAddress.getLoopbackAddress(), List.of()).orElseThrow();
        HostOptions options = HostOptions.of(loopback, 0, folder, List.of());
        running = CompletableFuture.runAsync(
                () -> run(options, dialogue, in, out), work -> new Thread(work, "host").start());
        await("Host key");
    }

    private static void run(HostOptions options, Dialogue dialogue, Pipe in, Pipe out) {
        EventQueue events = new EventQueue();
        EffectRunner runner =
                new EffectRunner(Autosave.toFile(options.dataFolder().resolve("game.txt")));
        try (PrintWriter screen = new PrintWriter(
                        new OutputStreamWriter(Channels.newOutputStream(out.sink()), StandardCharsets.UTF_8));
                Host host = new Host(options, dialogue, runner, events::wake)) {
            StreamDevice device = new StreamDevice(
                    new BufferedReader(
                            new InputStreamReader(Channels.newInputStream(in.source()), StandardCharsets.UTF_8)),
                    screen,
                    false);
            device.readAhead(events::wake);
            new GameLoop(
                            host.driver(),
                            new LineMode(
                                    device,
                                    events,
                                    new Style(Style.Colours.NONE, Style.Glyphs.PICTURES),
                                    DisplayMode.LINES))
                    .run();
        } catch (PortUnavailable e) {
            throw new AssertionError(e);
        }
    }

    public Guest.Line line() {
        return Guest.Line.in(out());
    }

    /** The lines are sent together, as by a script. */
    @Override
    public RunningHost type(String... lines) {
        try {
            keys.write((String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public RunningHost await(String text) {
        output.await(() -> out().contains(text), () -> "No “" + text + "” in:\n" + out());
        return this;
    }

    public String out() {
        return output.text();
    }

    public boolean isRunning() {
        return !running.isDone();
    }

    /** Ends the host's input, and waits until the server has stopped. */
    @Override
    public void close() throws IOException {
        keys.close();
        running.orTimeout(Guest.PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }
}

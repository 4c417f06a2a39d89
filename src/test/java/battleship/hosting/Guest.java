package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.Steps;
import battleship.jar.Output;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.sshd.client.ClientBuilder;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.channel.ClientChannelEvent;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.keyverifier.AcceptAllServerKeyVerifier;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.kex.BuiltinDHFactories;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.jline.builtins.ScreenTerminal;

/** A guest on MINA's client, who reaches a host on the loopback and sees what a terminal would show. */
public final class Guest implements Steps<Guest>, AutoCloseable {
    public static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final SshClient CLIENT = startClient();
    private static final Pattern INVITATION = Pattern.compile("ssh -p ([0-9]+) ([0-9-]+)@127\\.0\\.0\\.1");

    private final ClientSession session;
    private final ChannelShell shell;
    private final ScreenTerminal emulator = new ScreenTerminal(80, 24);
    private final boolean hasTerminal;
    private final Output output;

    /** The port and the code in a host's output. */
    public record Line(int port, String code) {
        public static Line in(String text) {
            Matcher line = INVITATION.matcher(text);
            assertThat(line.find()).as("an invitation in %s", text).isTrue();
            return new Line(Integer.parseInt(line.group(1)), line.group(2));
        }
    }

    /** It reads nothing of the user's own {@code ~/.ssh}. */
    private static SshClient startClient() {
        SshClient client = SshClient.setUpDefaultClient();
        client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
        client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
        client.setServerKeyVerifier(AcceptAllServerKeyVerifier.INSTANCE);
        CoreModuleProperties.TCP_NODELAY.set(client, true);
        client.start();
        return client;
    }

    public static ClientSession connect(Line line) throws IOException {
        return connect(CLIENT, line);
    }

    private static ClientSession connect(SshClient client, Line line) throws IOException {
        return client.connect(line.code(), InetAddress.getLoopbackAddress().getHostAddress(), line.port())
                .verify(PATIENCE)
                .getSession();
    }

    public static ClientSession logIn(Line line) throws IOException {
        ClientSession session = connect(line);
        session.auth().verify(PATIENCE);
        return session;
    }

    /** Whether a client that knows only that key exchange is let in. */
    public static boolean logsInWith(String exchange, Line line) throws IOException {
        try (SshClient client = startClient()) {
            client.setKeyExchangeFactories(
                    List.of(ClientBuilder.DH2KEX.apply(BuiltinDHFactories.fromFactoryName(exchange))));
            return connect(client, line).auth().verify(PATIENCE).isSuccess();
        }
    }

    /** A shell that is yet to be opened, on an 80x24 xterm. */
    public static ChannelShell shellOf(ClientSession session) throws IOException {
        ChannelShell shell = session.createShellChannel();
        shell.setPtyType("xterm-256color");
        shell.setPtyColumns(80);
        shell.setPtyLines(24);
        return shell;
    }

    public Guest(Line line, Consumer<ChannelShell> setUp) throws IOException {
        session = logIn(line);
        shell = shellOf(session);
        setUp.accept(shell);
        hasTerminal = shell.isUsePty();
        shell.open().verify(PATIENCE);
        // As OpenSSH does, it hangs up when the game ends.
        shell.addCloseFutureListener(closed -> session.close(false));
        output = new Output(shell.getInvertedOut(), emulator::write);
    }

    public static Guest inTerminal(Line line) throws IOException {
        return new Guest(line, shell -> {});
    }

    /** As with {@code ssh -T}. */
    public static Guest onPipes(Line line) throws IOException {
        return new Guest(line, shell -> shell.setUsePty(false));
    }

    public Guest send(String keys) {
        try {
            shell.getInvertedIn().write(keys.getBytes(StandardCharsets.UTF_8));
            shell.getInvertedIn().flush();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Guest type(String... lines) {
        String enter = hasTerminal ? "\r" : "\n";
        return send(String.join(enter, lines) + enter);
    }

    /** Clicks the lowest place where the text stands, once it is there. */
    public Guest click(String text) {
        List<String> rows = frameWith(text).lines().toList();
        int row = IntStream.range(0, rows.size())
                .filter(y -> rows.get(y).contains(text))
                .max()
                .orElseThrow();
        String place = (rows.get(row).indexOf(text) + 1) + ";" + (row + 1);
        return send("\033[<0;" + place + "M\033[<0;" + place + "m");
    }

    public Guest resize(int columns, int rows) throws IOException {
        synchronized (output) {
            emulator.setSize(columns, rows);
        }
        shell.sendWindowChange(columns, rows);
        return this;
    }

    /** All that was received, escape sequences included. */
    public String raw() {
        return output.text();
    }

    /** The terminal's rows, or all the lines of a pipe. */
    public String screen() {
        synchronized (output) {
            return hasTerminal ? emulator.toString().replace("\0", "") : raw();
        }
    }

    /** Waits for a frame that holds the text, and gives the screen once that frame is whole. */
    public String frameWith(String text) {
        synchronized (output) {
            output.await(
                    () -> screen().contains(text) && raw().endsWith("\033[?2026l"),
                    () -> "No “" + text + "” on:\n" + screen());
            return screen();
        }
    }

    public Guest await(String text) {
        output.await(() -> screen().contains(text), () -> "No “" + text + "” on:\n" + screen());
        return this;
    }

    public Guest awaitRaw(String text) {
        output.await(() -> raw().contains(text), () -> "No “" + text + "” in:\n" + raw().replace("\033", "^["));
        return this;
    }

    /** Waits for the end of the game and of its output. */
    public Integer exitStatus() {
        shell.waitFor(EnumSet.of(ClientChannelEvent.CLOSED), PATIENCE);
        output.awaitEnd();
        return shell.getExitStatus();
    }

    /** Hangs up with no goodbye. */
    @Override
    public void close() {
        session.close(true);
    }
}

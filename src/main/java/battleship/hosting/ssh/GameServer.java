package battleship.hosting.ssh;

import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.apache.sshd.common.Property;
import org.apache.sshd.common.channel.Channel;
import org.apache.sshd.common.compression.BuiltinCompressions;
import org.apache.sshd.common.io.IoSession;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.channel.ChannelSessionFactory;
import org.apache.sshd.server.forward.RejectAllForwardingFilter;
import org.apache.sshd.server.session.ServerConnectionServiceFactory;
import org.apache.sshd.server.session.ServerSessionImpl;
import org.apache.sshd.server.session.SessionFactory;
import org.jspecify.annotations.Nullable;

/** An SSH server whose one service is the game: it has no command, no subsystem and no forwarding. */
public final class GameServer implements AutoCloseable {
    /** This is long because {@code ssh} keeps the connection open while the guest checks the fingerprint. */
    private static final Duration TIME_TO_LOG_IN = Duration.ofMinutes(5);

    /** How much input may wait unread. SSH's flow control then holds the guest back. */
    private static final long INPUT_WINDOW = 32 * 1024;

    private static final int BACKLOG = 256;

    private final SshServer server = SshServer.setUpDefaultServer();
    private final CompletableFuture<ToIntFunction<Connection>> game = new CompletableFuture<>();
    private final ScheduledExecutorService timer;
    private final OpenSessions sessions;

    public GameServer(HostKey key, Predicate<String> isCode) {
        this(key, isCode, Executors.newSingleThreadScheduledExecutor(work -> daemon(work, "ssh timer")));
    }

    GameServer(HostKey key, Predicate<String> isCode, ScheduledExecutorService timer) {
        this.timer = timer;
        sessions = new OpenSessions(timer);
        server.setKeyPairProvider(KeyPairProvider.wrap(key.pair()));
        CodeCheck check = new CodeCheck(isCode, timer);
        server.setServiceFactories(List.of(check, ServerConnectionServiceFactory.INSTANCE));
        server.setUserAuthFactories(List.of(check.method()));
        server.setScheduledExecutorService(timer);
        offerOnlyTheGame();
        setLimits();
    }

    private void offerOnlyTheGame() {
        server.setChannelFactories(List.of(new ChannelSessionFactory() {
            @Override
            public Channel createChannel(Session session) {
                return new GameChannel();
            }
        }));
        server.setShellFactory(channel -> {
            sessions.seat(channel.getSession());
            return new GameShell(connection -> game.join().applyAsInt(connection));
        });
        server.setForwardingFilter(RejectAllForwardingFilter.INSTANCE);
        server.setGlobalRequestHandlers(List.of());
    }

    private void setLimits() {
        server.setSessionFactory(new SessionFactory(server) {
            @Override
            protected ServerSessionImpl doCreateSession(IoSession socket) throws Exception {
                MeteredSession session = new MeteredSession(server, socket);
                sessions.add(session);
                return session;
            }
        });

        // Diffie-Hellman with 8192-bit groups and compression would each let a stranger overload the host.
        server.setKeyExchangeFactories(server.getKeyExchangeFactories().stream()
                .filter(exchange -> !exchange.getName().startsWith("diffie-hellman"))
                .toList());
        server.setCompressionFactories(List.of(BuiltinCompressions.none));
        CoreModuleProperties.AUTH_TIMEOUT.set(server, TIME_TO_LOG_IN);
        CoreModuleProperties.MAX_CONCURRENT_CHANNELS.set(server, 1);
        CoreModuleProperties.WINDOW_SIZE.set(server, INPUT_WINDOW);
        // SSHD's own timeouts must not end a silent connection before MeteredSession does.
        for (Property<Duration> limit : List.of(
                CoreModuleProperties.IDLE_TIMEOUT,
                CoreModuleProperties.NIO2_READ_TIMEOUT,
                CoreModuleProperties.NIO2_MIN_WRITE_TIMEOUT)) {
            limit.set(server, MeteredSession.LONGEST_SILENCE);
        }
        CoreModuleProperties.SOCKET_BACKLOG.set(server, BACKLOG);
        CoreModuleProperties.TCP_NODELAY.set(server, true);
    }

    /**
     * Opens a port and returns its number. After a failure, another port may be tried.
     *
     * @param address null for all interfaces
     */
    public int listen(@Nullable InetAddress address, int port) throws IOException {
        server.setHost(address == null ? null : address.getHostAddress());
        server.setPort(port);
        server.start();
        return server.getPort();
    }

    /** Starts serving. The function plays with each admitted guest on a new thread, and returns their exit status. */
    public void serve(ToIntFunction<Connection> player) {
        game.complete(player);
    }

    /** Gives a guest a moment to receive the last frame and hang up. */
    @Override
    public void close() {
        sessions.awaitGuestsEnd();
        try {
            server.stop(true);
        } catch (IOException e) {
            // The system closes whatever is left when the program ends.
        }
        timer.shutdownNow();
    }

    static Thread daemon(Runnable work, String name) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}

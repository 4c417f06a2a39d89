package battleship.hosting.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.hosting.Guest;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.future.AuthFuture;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.client.session.ClientSession.ClientSessionEvent;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.core.CoreModuleProperties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The server's delays, on a timer that the test moves by hand. The server is the test's own, on the loopback. */
@Timeout(120)
class DelaysTest {
    private static final String CODE = "right";

    private final ManualTimer timer = new ManualTimer();
    private final List<String> guesses = new CopyOnWriteArrayList<>();
    private final GameServer server =
            new GameServer(HostKey.keptIn(null), guess -> guesses.add(guess) && guess.equals(CODE), timer);
    private final CompletableFuture<Connection> seated = new CompletableFuture<>();
    private final CompletableFuture<Integer> left = new CompletableFuture<>();
    private int port;

    @BeforeEach
    void serve() throws IOException {
        port = server.listen(InetAddress.getLoopbackAddress(), 0);
        server.serve(connection -> {
            connection.onClose(() -> left.complete(0));
            seated.complete(connection);
            return left.join();
        });
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aWrongCodeIsRefusedAfterASecondWhichTheRightOneSharesForTenSeconds() throws Exception {
        assertThat(isAdmittedAfterASecond("wrong")).isFalse();
        assertThat(isAdmittedAfterASecond(CODE)).isTrue();

        timer.take(Duration.ofSeconds(10)).run();

        try (ClientSession undelayed = Guest.logIn(new Guest.Line(port, CODE))) {
            assertThat(undelayed.isAuthenticated()).isTrue();
        }
    }

    private boolean isAdmittedAfterASecond(String code) throws Exception {
        try (ClientSession session = Guest.connect(new Guest.Line(port, code))) {
            AuthFuture login = session.auth();
            Runnable verdict = timer.take(Duration.ofSeconds(1));
            assertThat(login.isDone()).isFalse();
            verdict.run();
            assertThat(login.await(Guest.PATIENCE)).isTrue();
            return login.isSuccess();
        }
    }

    @Test
    void startingTheLoginAgainGivesNoSecondGuess() throws Exception {
        try (ClientSession session = Guest.connect(new Guest.Line(port, "wrong"))) {
            // Once the refusal is scheduled, the key exchange is over on both sides and the first guess is spent.
            session.auth();
            timer.take(Duration.ofSeconds(1));
            send(session, SshConstants.SSH_MSG_USERAUTH_REQUEST, "worse", "ssh-connection", "none");
            send(session, SshConstants.SSH_MSG_SERVICE_REQUEST, "ssh-userauth");
            send(session, SshConstants.SSH_MSG_USERAUTH_REQUEST, CODE, "ssh-connection", "none");
            // The server closes the connection on this, and so has read all that came before.
            send(session, SshConstants.SSH_MSG_SERVICE_REQUEST, "no-such-service");
            session.waitFor(List.of(ClientSessionEvent.CLOSED), Guest.PATIENCE);
        }

        assertThat(guesses).containsExactly("wrong");
    }

    private static void send(ClientSession session, byte command, String... fields) throws IOException {
        Buffer packet = session.createBuffer(command);
        List.of(fields).forEach(packet::putString);
        session.writePacket(packet);
    }

    @Test
    void aSilentGuestIsAwayWithinFifteenSecondsAndBackAfterTenMinutesAmongStrangers() throws Exception {
        Runnable fiveSeconds = timer.take(Duration.ofSeconds(5));
        List<Socket> strangers = new ArrayList<>();
        try (Cable cable = new Cable(port)) {
            Guest guest = Guest.onPipes(new Guest.Line(cable.port(), CODE));
            Connection connection = seated.get();
            BlockingQueue<Boolean> told = new LinkedBlockingQueue<>();
            connection.onAwayOrBack(() -> told.add(connection.isAway()));
            for (int round = 0; round < 6; round++) {
                runAnsweredRound(fiveSeconds, cable);
            }
            assertThat(told).isEmpty();

            cable.stall();
            repeat(3, fiveSeconds);
            assertThat(told.poll()).isTrue();
            guest.send("k");
            connection.out().append("frame").flush();
            while (strangers.size() < 2 * OpenSessions.MAX_SESSIONS) {
                strangers.add(new Socket(InetAddress.getLoopbackAddress(), port));
                strangers.get(strangers.size() - 1).getInputStream().read();
            }
            repeat(120, fiveSeconds);
            cable.resume();

            assertThat(told.take()).isFalse();
            assertThat(connection.in().read()).isEqualTo('k');
            guest.await("frame");
            assertThat(left).isNotDone();
            guest.close();
        } finally {
            for (Socket stranger : strangers) {
                stranger.close();
            }
        }
    }

    @Test
    void aGuestWhoStaysSilentIsGivenUpAfterThirteenMinutes() throws Exception {
        Runnable fiveSeconds = timer.take(Duration.ofSeconds(5));
        try (Cable cable = new Cable(port)) {
            Guest.onPipes(new Guest.Line(cable.port(), CODE));
            seated.get();
            runAnsweredRound(fiveSeconds, cable);

            cable.stall();
            repeat(13 * 12, fiveSeconds);
            assertThat(left).isNotDone();
            fiveSeconds.run();

            assertThat(left).succeedsWithin(Guest.PATIENCE);
        }
    }

    @Test
    void aGuestWhoSendsOnAndReadsNothingGetsNoNewAllowance() throws Exception {
        Runnable fiveSeconds = timer.take(Duration.ofSeconds(5));
        try (Cable cable = new Cable(port);
                ClientSession session = Guest.logIn(new Guest.Line(cable.port(), CODE))) {
            CoreModuleProperties.WINDOW_SIZE.set(session, 1L << 30);
            ChannelShell shell = Guest.shellOf(session);
            shell.open().verify(Guest.PATIENCE);
            Connection connection = seated.get();
            cable.stallReplies();
            GameServer.daemon(() -> new PrintWriter(connection.out(), true).println("x".repeat(32 << 20)), "frame")
                    .start();

            // Each round stays far below the limit. The key shows that the server has read it all.
            assertThatThrownBy(() -> {
                        for (int round = 0; round < 2000; round++) {
                            send(session, SshConstants.SSH_MSG_IGNORE, "x".repeat(16 * 1024));
                            shell.getInvertedIn().write('k');
                            shell.getInvertedIn().flush();
                            if (connection.in().read() < 0) {
                                throw new EOFException();
                            }
                            fiveSeconds.run();
                        }
                    })
                    .isInstanceOf(IOException.class);
            assertThat(left).succeedsWithin(Guest.PATIENCE);
        }
    }

    private static void repeat(int times, Runnable task) {
        IntStream.range(0, times).forEach(round -> task.run());
    }

    /** The round must make the guest send something. The round trip after it shows that the server has read that. */
    private void runAnsweredRound(Runnable round, Cable cable) throws Exception {
        awaitRoundTrip();
        cable.sends().drainPermits();
        round.run();
        cable.sends().acquire();
        awaitRoundTrip();
    }

    private void awaitRoundTrip() throws Exception {
        CountDownLatch answered = new CountDownLatch(1);
        seated.get().afterRoundTrip(answered::countDown);
        answered.await();
    }
}

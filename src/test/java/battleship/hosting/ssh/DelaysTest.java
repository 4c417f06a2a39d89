package battleship.hosting.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.hosting.Guest;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.apache.sshd.client.future.AuthFuture;
import org.apache.sshd.client.session.ClientSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The server's delays, on a timer that the test moves by hand. The server is the test's own, on the loopback. */
@Timeout(120)
class DelaysTest {
    private static final String CODE = "right";

    private final ManualTimer timer = new ManualTimer();
    private final GameServer server = new GameServer(HostKey.keptIn(null), CODE::equals, timer);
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
    void aGuestWhoFallsSilentIsNoticedWithinTwentySecondsButAnIdleOneStays() throws Exception {
        Runnable fiveSeconds = timer.take(Duration.ofSeconds(5));
        try (Cable cable = new Cable(port)) {
            Guest.onPipes(new Guest.Line(cable.port(), CODE));
            seated.get();
            for (int round = 0; round < 6; round++) {
                fiveSeconds.run();
                awaitAnswer();
            }
            assertThat(left).isNotDone();

            cable.cut();
            for (int round = 0; round < 3; round++) {
                fiveSeconds.run();
            }
            assertThat(left).isNotDone();
            fiveSeconds.run();
            assertThat(left).succeedsWithin(Guest.PATIENCE);
        }
    }

    private void awaitAnswer() throws InterruptedException {
        while (!server.allHaveAnswered()) {
            Thread.sleep(1);
        }
    }
}

package battleship.hosting.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.hosting.Guest;
import battleship.hosting.RunningHost;
import battleship.record.format.RecordReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.channel.ClientChannel;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.SshException;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.common.util.net.SshdSocketAddress;
import org.apache.sshd.core.CoreModuleProperties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a stranger or a guest may try. Every connection goes to a server of the test's own, on the loopback. */
class GuardsTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @TempDir
    Path folder;

    private RunningHost host;

    @BeforeEach
    void host() throws IOException {
        host = new RunningHost(folder);
    }

    @AfterEach
    void stop() throws IOException {
        host.close();
    }

    @Test
    void theFingerprintShownIsThatOfTheKeyOnOffer() throws IOException {
        try (ClientSession session = Guest.logIn(host.line())) {
            assertThat(host.out()).contains(KeyUtils.getFingerPrint(session.getServerKey()));
        }
    }

    @Test
    void theHostIsNotToldOfAWrongCode() throws IOException {
        assertThatThrownBy(() -> Guest.logIn(new Guest.Line(host.line().port(), "0000-0000-0000-0000")))
                .isInstanceOf(SshException.class);
        assertThat(host.out()).doesNotContain("connected");
        Guest.onPipes(host.line()).await("Ann invites you");
    }

    @Test
    void strangersWhoHoldConnectionsAreCappedAndKeepNoGuestOut() throws IOException {
        Guest seated = Guest.onPipes(host.line()).await("Ann invites you");
        List<Socket> strangers = new ArrayList<>();
        try {
            for (int i = 0; i < 200; i++) {
                strangers.add(new Socket(LOOPBACK, host.line().port()));
                strangers.get(i).getInputStream().read();
            }
            seated.agree().await("Place your");
            Guest.onPipes(host.line()).await("Place your");
            assertThat(strangers.stream().filter(GuardsTest::isOpen).count())
                    .isBetween(1L, (long) OpenSessions.MAX_SESSIONS);
        } finally {
            for (Socket stranger : strangers) {
                stranger.close();
            }
        }
    }

    private static boolean isOpen(Socket socket) {
        try {
            socket.setSoTimeout(5);
            socket.getInputStream().readAllBytes();
            return false;
        } catch (IOException e) {
            return e instanceof SocketTimeoutException;
        }
    }

    @Test
    void thereIsNoCommandAndNoSftpAndAskingTakesNobodysSeat() throws IOException {
        Guest seated = Guest.onPipes(host.line()).await("Ann invites you");
        Path proof = folder.resolve("proof");
        try (ClientSession one = Guest.logIn(host.line());
                ClientSession two = Guest.logIn(host.line())) {
            CoreModuleProperties.REQUEST_EXEC_REPLY.set(one, true);
            for (ClientChannel channel :
                    List.of(one.createExecChannel("touch " + proof), two.createSubsystemChannel("sftp"))) {
                assertThat(isRefused(channel)).isTrue();
            }
        }
        seated.agree().await("Place your");
        assertThat(proof).doesNotExist();
    }

    /** MINA's client closes a channel whose request has failed. */
    private static boolean isRefused(ClientChannel channel) {
        try {
            channel.open().verify(Guest.PATIENCE);
            return channel.getInvertedOut().read() < 0;
        } catch (IOException e) {
            return true;
        }
    }

    @Test
    void nothingIsForwardedInEitherDirection() throws IOException {
        try (ServerSocket target = new ServerSocket(0, 1, LOOPBACK);
                ClientSession session = Guest.logIn(host.line())) {
            SshdSocketAddress address = new SshdSocketAddress(LOOPBACK.getHostAddress(), target.getLocalPort());
            SshdSocketAddress anyPort = new SshdSocketAddress(LOOPBACK.getHostAddress(), 0);
            assertThatThrownBy(() -> session.createDirectTcpipChannel(anyPort, address)
                            .open()
                            .verify(Guest.PATIENCE))
                    .hasMessageContaining("direct-tcpip");
            assertThatThrownBy(() -> session.startRemotePortForwarding(anyPort, address))
                    .hasMessageContaining("denied");
        }
    }

    @Test
    void aConnectionCannotPileUpChannels() throws IOException {
        try (ClientSession session = Guest.logIn(host.line())) {
            assertThatThrownBy(() -> {
                        for (int i = 0; i < 3; i++) {
                            Guest.shellOf(session).open().verify(Guest.PATIENCE);
                        }
                    })
                    .isInstanceOf(IOException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"$(touch proof)", "../../proof", "%s%n{0}{9|x}", "\033]0;title\007", "-x"})
    void aGuestsNameTerminalAndLocaleAreOnlyData(String text) throws Exception {
        Guest guest = new Guest(host.line(), shell -> {
            shell.setPtyType(text);
            shell.setEnv("LANG", text);
        });
        guest.await("Ann invites you")
                .type("options", "1")
                .send("\033[200~" + text + "\033[201~")
                .type("", "back", "y", "auto")
                .await("Bravo");
        String name =
                RecordReader.read(folder.resolve("game.txt")).players().two().name();
        assertThat(name).isEqualTo(text.replaceAll("\\p{Cntrl}", ""));
        assertThat(host.await(name + " joins the game").out()).doesNotContain("\033", "\007");
        assertThat(ProcessHandle.current().children()).isEmpty();
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.map(file -> file.getFileName().toString())).containsExactlyInAnyOrder("game.txt", "ssh");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, 100_000, Integer.MAX_VALUE})
    void anAbsurdWindowIsCapped(int side) throws IOException {
        Guest guest = new Guest(host.line(), shell -> {
            shell.setPtyColumns(side);
            shell.setPtyLines(side);
        });
        List<Integer> rows = Pattern.compile("\033\\[([0-9]+);[0-9]+H")
                .matcher(guest.awaitRaw("\033[?2026l").raw())
                .results()
                .map(move -> Integer.valueOf(move.group(1)))
                .toList();
        assertThat(rows).isNotEmpty().allMatch(row -> row <= Connection.MAX_ROWS);
    }

    @Test
    void inputIsSlowedAndNoneOfItLost() throws IOException {
        byte[] flood = new byte[2 * ThrottledInput.BYTES_PER_SECOND];
        AtomicLong clock = new AtomicLong();
        InputStream slowed = new ThrottledInput(
                new ByteArrayInputStream(flood), new CompletableFuture<>(), clock::get, clock::addAndGet);
        assertThat(slowed.readAllBytes()).isEqualTo(flood);
        assertThat(Duration.ofNanos(clock.get())).isEqualTo(Duration.ofSeconds(1));
    }

    @Test
    void aFloodOfProtocolMessagesEndsThatConnectionAlone() throws IOException {
        try (ClientSession session = Guest.logIn(host.line())) {
            assertThatThrownBy(() -> {
                        for (int i = 0; i < 2000; i++) {
                            Buffer noise = session.createBuffer(SshConstants.SSH_MSG_IGNORE);
                            noise.putBytes(new byte[16 * 1024]);
                            session.writePacket(noise).verify(Guest.PATIENCE);
                        }
                    })
                    .isInstanceOf(IOException.class);
        }
        Guest.onPipes(host.line()).await("Ann invites you");
    }

    @Test
    void aGuestWhoStopsReadingNeverStallsTheHostAndCanComeBack() throws IOException {
        try (ClientSession session = Guest.logIn(host.line())) {
            CoreModuleProperties.WINDOW_SIZE.set(session, 1024L);
            ChannelShell unread = Guest.shellOf(session);
            unread.open().verify(Guest.PATIENCE);
            host.await("has connected");
            unread.getInvertedIn().write("y\r\f\f\f".repeat(50).getBytes(StandardCharsets.UTF_8));
            unread.getInvertedIn().flush();
            host.keepRandomFleet().await("Waiting for Player 2");
            Guest.onPipes(host.line()).agree().keepRandomFleet().await("Waiting for Ann to fire");
        }
    }
}

package battleship.hosting.ssh;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.command.Command;
import org.jspecify.annotations.Nullable;

/** What a guest gets in place of a shell: the game, on a thread of its own. */
final class GameShell implements Command {
    private static final int FAILED = 70;

    private final ToIntFunction<Connection> player;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private InputStream in = InputStream.nullInputStream();

    private @Nullable ExitCallback exit;

    GameShell(ToIntFunction<Connection> player) {
        this.player = player;
    }

    @Override
    public void setInputStream(InputStream stream) {
        in = stream;
    }

    @Override
    public void setOutputStream(OutputStream unused) {}

    @Override
    public void setErrorStream(OutputStream unused) {}

    @Override
    public void setExitCallback(ExitCallback callback) {
        exit = callback;
    }

    @Override
    public void start(ChannelSession channel, Environment unused) {
        Connection connection = new Connection((GameChannel) channel, in, closed);
        GameServer.daemon(() -> Objects.requireNonNull(exit).onExit(play(connection)), "guest")
                .start();
    }

    /** Whatever goes wrong with a guest ends that connection, and prints nothing over the host's screen. */
    private int play(Connection connection) {
        try {
            return player.applyAsInt(connection);
        } catch (RuntimeException e) {
            return FAILED;
        }
    }

    /** The thread is not interrupted: it may be saving a move, and an interrupt would close the file. */
    @Override
    public void destroy(ChannelSession channel) {
        closed.complete(true);
    }
}

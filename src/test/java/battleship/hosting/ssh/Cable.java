package battleship.hosting.ssh;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;

/** Relays one connection on the loopback. While it is stalled nothing passes, and neither end is told. */
final class Cable implements AutoCloseable {
    private final ServerSocket entrance = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final Socket far;
    private final Semaphore sends = new Semaphore(0);
    private volatile boolean onlyReplies;
    private volatile CompletableFuture<Boolean> flowing = CompletableFuture.completedFuture(true);

    Cable(int port) throws IOException {
        far = new Socket(InetAddress.getLoopbackAddress(), port);
        GameServer.daemon(this::relay, "cable").start();
    }

    int port() {
        return entrance.getLocalPort();
    }

    /** Gains a permit each time that the near end sends something. */
    Semaphore sends() {
        return sends;
    }

    void stall() {
        flowing = new CompletableFuture<>();
    }

    /** What the near end sends still passes. */
    void stallReplies() {
        onlyReplies = true;
        stall();
    }

    /** What was held up arrives, as it does when TCP sends it again. */
    void resume() {
        flowing.complete(true);
    }

    private void relay() {
        try (Socket near = entrance.accept()) {
            GameServer.daemon(() -> copy(near, far), "cable").start();
            copy(far, near);
        } catch (IOException e) {
            // The test is over.
        }
    }

    private void copy(Socket from, Socket to) {
        byte[] bytes = new byte[4096];
        try {
            for (int count = 0; count >= 0; count = from.getInputStream().read(bytes)) {
                if (from == far || !onlyReplies) {
                    flowing.join();
                }
                if (from != far) {
                    sends.release();
                }
                to.getOutputStream().write(bytes, 0, count);
            }
        } catch (IOException e) {
            // The other direction has ended.
        }
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        far.close();
        resume();
    }
}

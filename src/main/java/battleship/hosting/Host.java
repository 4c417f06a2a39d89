package battleship.hosting;

import battleship.flow.Dialogue;
import battleship.flow.Message;
import battleship.flow.scene.Notice;
import battleship.hosting.ssh.Connection;
import battleship.hosting.ssh.GameServer;
import battleship.hosting.ssh.HostKey;
import battleship.loop.Driver;
import battleship.loop.EffectRunner;
import battleship.loop.EventQueue;
import battleship.loop.GameLoop;
import battleship.loop.PortUnavailable;
import battleship.terminal.Interrupted;
import java.io.IOException;

/** One hosting: the open port and the game behind it. However the program ends, the guest is sent off first. */
public final class Host implements AutoCloseable {
    private final SharedGame game;
    private final GameServer server;
    private final Driver driver;

    private final Thread onSignal = new Thread(this::stop, "stop hosting");

    /**
     * Opens the port. Nothing of the SSH server is loaded before.
     *
     * @param listener told, on any thread, when the guest has caused a scene for the host
     */
    public Host(HostOptions options, Dialogue dialogue, EffectRunner runner, Runnable listener) throws PortUnavailable {
        JoinCode code = JoinCode.draw();
        HostKey key = HostKey.keptIn(options.dataFolder());
        server = new GameServer(key, code::matches);
        int port = listen(options);
        if (!key.isKept()) {
            dialogue.receive(Message.telling(Notice.News.HOST_KEY_NOT_KEPT));
        }
        game = new SharedGame(dialogue, runner, options.address().invitation(port, code, key.fingerprint()));
        driver = game.seatHost(listener);

        server.serve(this::playGuest);
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    private int listen(HostOptions options) throws PortUnavailable {
        for (int port : options.ports()) {
            try {
                return server.listen(options.address().bound(), port);
            } catch (IOException e) {
                // The next port may be free.
            }
        }
        server.close();
        throw new PortUnavailable(options.ports().get(0));
    }

    /** Plays the guest's side for as long as one connection lasts, and returns the exit status for their {@code ssh}. */
    private int playGuest(Connection connection) {
        EventQueue events = new EventQueue();
        GuestTerminal terminal = new GuestTerminal(connection, events);
        SideDriver guest = game.seatGuest(terminal.language(), events::wake);
        connection.onClose(() -> game.unseatGuest(guest));
        try (terminal) {
            new GameLoop(guest, new GuestFrontEnd(terminal)).run();
            return 0;
        } catch (Interrupted e) {
            return Interrupted.EXIT_STATUS;
        } finally {
            game.unseatGuest(guest);
            events.close();
        }
    }

    public Driver driver() {
        return driver;
    }

    private void stop() {
        game.stop();
        server.close();
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException e) {
            // A signal is ending the program just now.
        }
    }
}

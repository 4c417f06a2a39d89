package battleship.hosting;

import battleship.flow.Dialogue;
import battleship.flow.Transition;
import battleship.flow.scene.Message;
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
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A hosted game and its SSH server. However the program ends, the guest is told before the connection closes. */
public final class Host implements AutoCloseable {
    private final SharedGame game;
    private final GameServer server;
    private final Driver driver;

    private final Thread onSignal = new Thread(this::stop, "stop hosting");

    /**
     * Opens the port. The classes of the SSH server are not loaded until this is called.
     *
     * @param listener called, on any thread, when the guest has caused a new scene for the host
     */
    public Host(HostOptions options, Dialogue dialogue, EffectRunner runner, Runnable listener) throws PortUnavailable {
        Optional<KeptCode.Entry> kept = KeptCode.find(options);
        JoinCode code = kept.map(KeptCode.Entry::code).orElseGet(JoinCode::draw);
        HostKey key = HostKey.keptIn(options.sshFolder());
        server = new GameServer(key, code::matches);
        int port = listen(options, kept.map(KeptCode.Entry::port));
        if (!key.isKept()) {
            dialogue.receive(Transition.telling(Message.news("hostKeyNotKept")));
        }
        if (key.isReplacement()) {
            String command = options.address().announced().forgetKeyCommand(port);
            dialogue.receive(Transition.telling(new Notice.HostKeyReplaced(command)));
        }
        SharedGame.Terms terms = new SharedGame.Terms(
                options.address().invitation(port, code, key.fingerprint()),
                options.typed(),
                new KeptCode(options, new KeptCode.Entry(code, port))::follow);
        game = new SharedGame(dialogue, runner, terms, () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
        driver = game.seatHost(listener);
        server.serve(this::playGuest);
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    /**
     * If any port is allowed, the port of the earlier invitation is tried first, so that the invitation stays valid.
     */
    private int listen(HostOptions options, Optional<Integer> known) throws PortUnavailable {
        Stream<Integer> first = known.filter(port -> options.ports().contains(0)).stream();
        for (int port : Stream.concat(first, options.ports().stream()).toList()) {
            try {
                return server.listen(options.address().bound(), port);
            } catch (IOException | IllegalArgumentException e) {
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
        SideDriver guest = game.seatGuest(terminal.language(), connection, events::wake);
        connection.onAwayOrBack(game::checkLink);
        connection.onClose(() -> game.unseatGuest(guest));
        try (terminal) {
            new GameLoop(guest, terminal).run();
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
            // The program is already shutting down, so the hook cannot be removed.
        }
    }
}

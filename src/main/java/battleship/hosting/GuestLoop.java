package battleship.hosting;

import battleship.hosting.ssh.Connection;
import battleship.loop.EventQueue;
import battleship.loop.GameLoop;
import battleship.terminal.Interrupted;

/** Plays the guest's side for as long as one connection lasts. */
record GuestLoop(SharedGame game, Connection connection) {
    private static final int NORMAL_END = 0;

    /** Returns the exit status for the guest's {@code ssh}. */
    int play() {
        EventQueue events = new EventQueue();
        GuestTerminal terminal = new GuestTerminal(connection, events);
        SideDriver driver = game.seatGuest(terminal.language(), events::wake);
        connection.onClose(() -> game.unseatGuest(driver));
        try (terminal) {
            new GameLoop(driver, new GuestFrontEnd(terminal)).run();
            return NORMAL_END;
        } catch (Interrupted e) {
            return Interrupted.EXIT_STATUS;
        } finally {
            game.unseatGuest(driver);
            events.close();
        }
    }
}

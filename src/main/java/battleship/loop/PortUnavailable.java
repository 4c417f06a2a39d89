package battleship.loop;

import battleship.flow.scene.Message;
import battleship.flow.scene.Notice;

/** The port is in use, or this user may not open it. */
public final class PortUnavailable extends Exception {
    private static final long serialVersionUID = 1L;

    private final int port;

    public PortUnavailable(int port) {
        super(null, null, false, false);
        this.port = port;
    }

    public Notice notice() {
        return Message.problem("portUnavailable", port);
    }
}

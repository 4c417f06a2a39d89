package battleship.loop;

/** Opens the port for a guest, in the middle of a dialogue. */
public interface Hosting {
    Hosting NONE = runner -> {
        throw new PortUnavailable(0);
    };

    /** Returns the driver that takes the dialogue over. */
    Driver open(EffectRunner runner) throws PortUnavailable;
}

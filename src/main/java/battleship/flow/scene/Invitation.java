package battleship.flow.scene;

import java.util.List;

/**
 * What the host sends to a friend so that they can join.
 *
 * @param command the {@code ssh} command that the friend types
 * @param fingerprint the fingerprint of the host's key, as {@code ssh} shows it
 * @param offline whether the machine is on no network, so that the command works only on this machine
 * @param addresses the addresses that the command could use, best first; empty if there is no choice
 */
public record Invitation(String command, String fingerprint, boolean offline, List<Address> addresses) {
    public record Address(String text, Network network) {}

    /** The kind of network that an address is on. A friend is most likely to reach the first kinds. */
    public enum Network {
        LOCAL,
        VPN,
        INTERNET,
        CABLE,
        VIRTUAL
    }
}

package battleship.flow.scene;

import java.util.List;

/**
 * What the host passes on, so that a friend can join.
 *
 * @param command the whole line that the friend types
 * @param fingerprint of the host's key, as {@code ssh} shows it
 * @param offline whether the machine is on no network, so that the line works on this machine only
 * @param addresses all that may stand in the line, the likeliest first; empty where there is no choice
 */
public record Invitation(String command, String fingerprint, boolean offline, List<Address> addresses) {
    public record Address(String text, Network network) {}

    /** From where an address can be reached, the likeliest first. */
    public enum Network {
        LOCAL,
        VPN,
        INTERNET,
        CABLE,
        VIRTUAL
    }
}

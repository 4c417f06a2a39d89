package battleship.flow.scene;

/**
 * What the host passes on, so that a friend can join.
 *
 * @param command the whole line that the friend types
 * @param fingerprint of the host's key, as {@code ssh} shows it
 * @param offline whether the machine is on no network, so that the line works on this machine only
 */
public record Invitation(String command, String fingerprint, boolean offline) {}

package battleship.hosting;

import org.jspecify.annotations.Nullable;

/**
 * Where the guest's {@code ssh} connects.
 *
 * @param host a name or an address, which is never looked up here
 * @param port null for the one that the host listens on
 */
public record Endpoint(String host, @Nullable Integer port) {
    private static final int SSH_PORT = 22;

    /** This endpoint as it is written after {@code --announce}. */
    public String asOption() {
        return port == null ? host : (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }

    String joinCommand(int listening, JoinCode code) {
        return "ssh -p " + portOr(listening) + " " + code.inGroups() + "@" + host;
    }

    /** The command that makes the guest's {@code ssh} forget the host key. Double quotes work in every shell. */
    String forgetKeyCommand(int listening) {
        return "ssh-keygen -R \"" + (portOr(listening) == SSH_PORT ? host : "[" + host + "]:" + portOr(listening))
                + "\"";
    }

    private int portOr(int listening) {
        return port == null ? listening : port;
    }
}

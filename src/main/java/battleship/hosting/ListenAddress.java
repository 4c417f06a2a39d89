package battleship.hosting;

import battleship.flow.scene.Invitation;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The address to listen on, and the one to tell the guest.
 *
 * @param bound null for all interfaces
 * @param offline whether all interfaces were asked for, and the machine has none but the loopback
 */
public record ListenAddress(@Nullable InetAddress bound, InetAddress announced, boolean offline) {
    public static ListenAddress everywhere(List<LocalAddress> local) {
        Optional<InetAddress> lan = LocalAddress.likeliestOnLan(local);
        return new ListenAddress(null, lan.orElse(InetAddress.getLoopbackAddress()), lan.isEmpty());
    }

    /** Empty if the address is none of this machine's. */
    public static Optional<ListenAddress> at(InetAddress address, List<LocalAddress> local) {
        if (address.isAnyLocalAddress()) {
            return Optional.of(everywhere(local));
        }
        boolean ours = address.isLoopbackAddress()
                || local.stream().anyMatch(own -> own.address().equals(address));
        return ours ? Optional.of(new ListenAddress(address, address, false)) : Optional.empty();
    }

    Invitation invitation(int port, JoinCode code, String fingerprint) {
        return new Invitation(
                "ssh -p " + port + " " + code.inGroups() + "@" + LocalAddress.spell(announced), fingerprint, offline);
    }
}

package battleship.hosting;

import battleship.flow.scene.Invitation;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The address to listen on, and those to tell the guest.
 *
 * @param bound null for all interfaces
 * @param announced the one in the invitation's line
 * @param choices those among which the announced one is only the likeliest
 * @param offline whether all interfaces were asked for, and the machine has none but the loopback
 */
public record ListenAddress(
        @Nullable InetAddress bound, Endpoint announced, List<Invitation.Address> choices, boolean offline) {

    public static ListenAddress everywhere(List<LocalAddress> local) {
        List<Invitation.Address> usable = LocalAddress.usable(local).stream()
                .map(each -> new Invitation.Address(LocalAddress.spell(each.address()), each.network()))
                .toList();
        String likeliest = usable.isEmpty()
                ? LocalAddress.spell(InetAddress.getLoopbackAddress())
                : usable.get(0).text();
        return new ListenAddress(
                null, new Endpoint(likeliest, null), usable.size() > 1 ? usable : List.of(), usable.isEmpty());
    }

    /** Empty if the address is none of this machine's. */
    public static Optional<ListenAddress> at(InetAddress address, List<LocalAddress> local) {
        if (address.isAnyLocalAddress()) {
            return Optional.of(everywhere(local));
        }
        boolean ours = address.isLoopbackAddress()
                || local.stream().anyMatch(own -> own.address().equals(address));
        return Optional.of(
                        new ListenAddress(address, new Endpoint(LocalAddress.spell(address), null), List.of(), false))
                .filter(unused -> ours);
    }

    /** The guest comes by way of a router or a server. */
    public ListenAddress announcing(Endpoint outside) {
        return new ListenAddress(bound, outside, List.of(), false);
    }

    Invitation invitation(int port, JoinCode code, String fingerprint) {
        return new Invitation(announced.joinCommand(port, code), fingerprint, offline, choices);
    }
}

package battleship.hosting;

import battleship.flow.scene.Invitation;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The address to listen on, and the addresses to tell the guest.
 *
 * @param bound the address to listen on; null for all interfaces
 * @param announced the address in the invitation's {@code ssh} command
 * @param choices all the usable addresses, if there are several and the announced one is only a guess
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

    /** Listens on one address. Empty if that address does not belong to this machine. */
    public static Optional<ListenAddress> at(InetAddress address, List<LocalAddress> local) {
        if (address.isAnyLocalAddress()) {
            return Optional.of(everywhere(local));
        }
        boolean ours = address.isLoopbackAddress()
                || local.stream().anyMatch(own -> own.address().equals(address));
        Endpoint announced = new Endpoint(LocalAddress.spell(address), null);
        return ours ? Optional.of(new ListenAddress(address, announced, List.of(), false)) : Optional.empty();
    }

    /** Announces another address, for a guest who connects through a router or a relay server. */
    public ListenAddress announcing(Endpoint outside) {
        return new ListenAddress(bound, outside, List.of(), false);
    }

    Invitation invitation(int port, JoinCode code, String fingerprint) {
        return new Invitation(announced.joinCommand(port, code), fingerprint, offline, choices);
    }
}

package battleship.hosting;

import battleship.flow.scene.Invitation.Network;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * An address of one of this machine's interfaces.
 *
 * @param device the interface's name and description
 */
public record LocalAddress(String device, InetAddress address) {
    private static final Pattern VPN = Pattern.compile(
            "(?i)^(u?tun|tap|wg|zt|ham[0-9]|nordlynx|ipsec)|vpn|wireguard|tailscale|zerotier|hamachi|tap-windows|wintun");

    /** Containers and virtual machines, whose addresses a friend in the same room cannot reach. */
    private static final Pattern VIRTUAL =
            Pattern.compile("(?i)^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|bridge)|virtual|vmware");

    /** The addresses of the interfaces that are up. No packet is sent to find them. */
    public static List<LocalAddress> all() {
        List<LocalAddress> all = new ArrayList<>();
        try {
            for (NetworkInterface each : NetworkInterface.networkInterfaces().toList()) {
                if (each.isUp()) {
                    each.inetAddresses()
                            .forEach(address ->
                                    all.add(new LocalAddress(each.getName() + " " + each.getDisplayName(), address)));
                }
            }
        } catch (SocketException e) {
            // Java throws this on a machine that has no interface.
        }
        return all;
    }

    /** The addresses that a guest could use, likeliest first: by kind of network, then IPv4, then a home range. */
    static List<LocalAddress> usable(List<LocalAddress> all) {
        List<LocalAddress> ranked = all.stream()
                .filter(LocalAddress::isReachableByOthers)
                .sorted(Comparator.comparing(LocalAddress::network)
                        .thenComparing(each -> !(each.address instanceof Inet4Address))
                        .thenComparing(each -> !each.address.getHostAddress().startsWith("192.168.")))
                .toList();
        // An interface often has several equivalent IPv6 addresses, so only the first is kept.
        Set<List<Object>> ways = new HashSet<>();
        return ranked.stream()
                .filter(each -> each.address instanceof Inet4Address || ways.add(List.of(each.device, each.network())))
                .toList();
    }

    Network network() {
        if (VPN.matcher(device).find()) {
            return Network.VPN;
        } else if (VIRTUAL.matcher(device).find()) {
            return Network.VIRTUAL;
        } else if (address.isLinkLocalAddress()) {
            return Network.CABLE;
        }
        // Java's test misses the private range of IPv6, and the range that carriers and campuses share.
        boolean isPrivate = address.isSiteLocalAddress()
                || spell(address).matches("f[cd]..:.*|100\\.(6[4-9]|[7-9].|1[01].|12[0-7])\\..*");
        return isPrivate ? Network.LOCAL : Network.INTERNET;
    }

    /** A link-local IPv6 address needs the name of an interface on the guest's side, which the host cannot know. */
    private boolean isReachableByOthers() {
        return !address.isLoopbackAddress() && (address instanceof Inet4Address || !address.isLinkLocalAddress());
    }

    /** The address as text, without the interface name that Java adds to IPv6, which is useless to the guest. */
    public static String spell(InetAddress address) {
        return address.getHostAddress().replaceFirst("%.*", "");
    }
}

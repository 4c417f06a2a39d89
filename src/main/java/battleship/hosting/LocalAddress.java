package battleship.hosting;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An address of one of this machine's interfaces.
 *
 * @param device the interface's name and description
 */
public record LocalAddress(String device, InetAddress address) {
    /** Containers, virtual machines and tunnels, whose addresses a friend in the same room cannot reach. */
    private static final Pattern VIRTUAL = Pattern.compile(
            "(?i)^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|bridge|u?tun|tap|wg|zt|tailscale)|virtual|vmware");

    /** Those of the interfaces that are up. No packet is sent to find them. */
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
            // That is how a machine without any interface answers.
        }
        return all;
    }

    /** A real interface before a virtual one, IPv4 before IPv6, and a home network's range before any other. */
    static Optional<InetAddress> likeliestOnLan(List<LocalAddress> all) {
        return all.stream()
                .filter(LocalAddress::isReachableByOthers)
                .min(Comparator.comparing((LocalAddress each) -> each.address.isLinkLocalAddress())
                        .thenComparing(each -> VIRTUAL.matcher(each.device).find())
                        .thenComparing(each -> !(each.address instanceof Inet4Address))
                        .thenComparing(each -> !each.address.getHostAddress().startsWith("192.168."))
                        .thenComparing(each -> !each.address.isSiteLocalAddress()))
                .map(LocalAddress::address);
    }

    /** A link-local IPv6 address needs the name of an interface on the guest's side, which the host cannot know. */
    private boolean isReachableByOthers() {
        return !address.isLoopbackAddress() && (address instanceof Inet4Address || !address.isLinkLocalAddress());
    }

    /** Java adds this machine's interface to an IPv6 address, where it would mean nothing to the guest. */
    public static String spell(InetAddress address) {
        return address.getHostAddress().replaceFirst("%.*", "");
    }
}

package battleship.hosting;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a hosting listens, and what it keeps.
 *
 * @param ports to try in turn, where 0 is any free one
 * @param dataFolder where the host key is kept, if the user has a home
 */
public record HostOptions(
        ListenAddress address,
        List<Integer> ports,
        @Nullable Path dataFolder) {
    /** SHIP on a telephone's keypad. */
    static final int DEFAULT_PORT = 7447;

    /** Only the default port gives way to another: a player who names one may have forwarded it. */
    public static HostOptions of(ListenAddress address, @Nullable Integer port, @Nullable Path dataFolder) {
        return new HostOptions(address, port == null ? List.of(DEFAULT_PORT, 0) : List.of(port), dataFolder);
    }
}

package battleship.hosting;

import battleship.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a hosting listens, and what it keeps.
 *
 * @param ports to try in turn, where 0 is any free one
 * @param dataFolder where the host key and the codes are kept, if the user has a home
 * @param typed the options that the command to go on with the game must repeat
 * @param resumed the saved game that is hosted, if one is
 */
public record HostOptions(
        ListenAddress address,
        List<Integer> ports,
        @Nullable Path dataFolder,
        List<String> typed,
        @Nullable GameRecord resumed) {

    /** SHIP on a telephone's keypad. */
    static final int DEFAULT_PORT = 7447;

    /** Only the default port gives way to another: a player who names one may have forwarded it. */
    public static HostOptions of(
            ListenAddress address, @Nullable Integer port, @Nullable Path dataFolder, List<String> typed) {
        return new HostOptions(
                address, port == null ? List.of(DEFAULT_PORT, 0) : List.of(port), dataFolder, typed, null);
    }

    public HostOptions resuming(GameRecord record) {
        return new HostOptions(address, ports, dataFolder, typed, record);
    }

    /** A subfolder, because the files in the data folder are listed as games. */
    @Nullable
    Path sshFolder() {
        return dataFolder == null ? null : dataFolder.resolve("ssh");
    }
}

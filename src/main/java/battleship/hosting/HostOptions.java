package battleship.hosting;

import battleship.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a hosted game listens, and where it keeps its files.
 *
 * @param ports the ports to try in turn, where 0 means any free one
 * @param dataFolder where the host key and the join codes are kept; null if the user has no home folder
 * @param typed the options that must be repeated in the command that resumes the game
 * @param resumed the saved game that is hosted; null for a new game
 */
public record HostOptions(
        ListenAddress address,
        List<Integer> ports,
        @Nullable Path dataFolder,
        List<String> typed,
        @Nullable GameRecord resumed) {

    /** The digits spell SHIP on a telephone's keypad. */
    static final int DEFAULT_PORT = 7447;

    /**
     * If the default port is busy, any other will do. A port that the player chose is never replaced, since a router
     * may forward it.
     */
    public static HostOptions of(
            ListenAddress address, @Nullable Integer port, @Nullable Path dataFolder, List<String> typed) {
        return new HostOptions(
                address, port == null ? List.of(DEFAULT_PORT, 0) : List.of(port), dataFolder, typed, null);
    }

    public HostOptions resuming(GameRecord record) {
        return new HostOptions(address, ports, dataFolder, typed, record);
    }

    /**
     * The folder of the host key and the codes. It is a subfolder, because files in the data folder are listed as
     * games.
     */
    @Nullable
    Path sshFolder() {
        return dataFolder == null ? null : dataFolder.resolve("ssh");
    }
}

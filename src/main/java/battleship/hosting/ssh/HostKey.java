package battleship.hosting.ssh;

import battleship.record.store.OwnerOnly;
import java.io.IOException;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.List;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import org.jspecify.annotations.Nullable;

/**
 * The key by which a guest's {@code ssh} knows this machine.
 *
 * @param isKept whether the next hosting will have the same key, since {@code ssh} refuses one that changed
 */
public record HostKey(KeyPair pair, boolean isKept) {
    private static final int CURVE_BITS = 256;

    /** Reads the key, or makes one. It has a subfolder, because the files in the data folder are listed as games. */
    public static HostKey keptIn(@Nullable Path dataFolder) {
        Path file = dataFolder == null ? null : prepare(dataFolder.resolve("ssh"));
        KeyPair pair = load(file);
        return new HostKey(pair, file != null && KeyUtils.compareKeyPairs(pair, load(file)));
    }

    private static @Nullable Path prepare(Path folder) {
        try {
            OwnerOnly.createFolder(folder);
            return folder.resolve("host-key");
        } catch (IOException e) {
            return null;
        }
    }

    private static KeyPair load(@Nullable Path file) {
        SimpleGeneratorHostKeyProvider provider = new SimpleGeneratorHostKeyProvider();
        provider.setPath(file);
        provider.setKeySize(CURVE_BITS);
        List<KeyPair> pairs = provider.loadKeys(null);
        return pairs.isEmpty() && file != null ? load(null) : pairs.get(0);
    }

    public String fingerprint() {
        return KeyUtils.getFingerPrint(pair.getPublic());
    }
}

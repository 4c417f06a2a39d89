package battleship.hosting.ssh;

import battleship.record.OwnerOnly;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.List;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import org.jspecify.annotations.Nullable;

/**
 * The key by which a guest's {@code ssh} recognises this machine.
 *
 * @param isKept whether the key is stored for next time, which matters because {@code ssh} refuses a changed key
 * @param isReplacement whether an earlier key was damaged or lost
 */
public record HostKey(KeyPair pair, boolean isKept, boolean isReplacement) {
    private static final int CURVE_BITS = 256;

    /** Reads the key, or creates one. A new key in a folder that already existed counts as a replacement. */
    public static HostKey keptIn(@Nullable Path folder) {
        boolean hadKey = folder != null && Files.isDirectory(folder);
        Path file = folder == null ? null : prepare(folder);
        String before = contentOf(file);
        KeyPair pair = load(file);
        boolean kept = file != null && KeyUtils.compareKeyPairs(pair, load(file));
        return new HostKey(pair, kept, hadKey && !(kept && before.equals(contentOf(file))));
    }

    private static String contentOf(@Nullable Path file) {
        try {
            return file == null ? "" : Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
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

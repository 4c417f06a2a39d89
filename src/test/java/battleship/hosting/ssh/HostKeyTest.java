package battleship.hosting.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.record.GameLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class HostKeyTest {
    @TempDir
    Path folder;

    @Test
    void theKeyIsTheSameAtTheNextHostingAndIsNoSavedGame() {
        HostKey first = HostKey.keptIn(folder.resolve("ssh"));
        assertThat(first.isKept()).isTrue();
        assertThat(first.isReplacement()).isFalse();
        assertThat(HostKey.keptIn(folder.resolve("ssh")).isReplacement()).isFalse();
        assertThat(HostKey.keptIn(folder.resolve("ssh")).fingerprint())
                .isEqualTo(first.fingerprint())
                .startsWith("SHA256:");
        assertThat(new GameLibrary(folder).list().unreadable()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerMayReadIt() throws IOException {
        HostKey.keptIn(folder.resolve("ssh"));

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("ssh/host-key"))))
                .isEqualTo("rw-------");
    }

    @Test
    void aDamagedKeyIsReplaced() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("ssh")).resolve("host-key"), "nonsense");
        assertThat(HostKey.keptIn(folder.resolve("ssh")))
                .matches(HostKey::isKept)
                .matches(HostKey::isReplacement);
    }

    @Test
    void withNowhereToKeepItAKeyServesOnce() throws IOException {
        assertThat(HostKey.keptIn(Files.createFile(folder.resolve("no folder"))).isKept())
                .isFalse();
        assertThat(HostKey.keptIn(null).isKept()).isFalse();
    }
}

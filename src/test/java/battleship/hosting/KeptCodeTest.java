package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.BestOf;
import battleship.loop.EffectRunner;
import battleship.record.Autosave;
import battleship.record.GameLibrary;
import battleship.record.OwnerOnly;
import battleship.record.format.UnreadableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class KeptCodeTest {
    private final JoinCode code = JoinCode.draw();

    @TempDir
    Path folder;

    private HostOptions options;
    private TwoSides sides;

    @BeforeEach
    void hostAMatch() throws IOException {
        options = HostOptions.of(ListenAddress.everywhere(List.of()), null, folder, List.of());
        OwnerOnly.createFolder(options.sshFolder());
        sides = new TwoSides(
                TwoSides.hosting(TwoSides.SMALL, BestOf.THREE),
                new EffectRunner(Autosave.toFile(folder.resolve("game.txt"))),
                new KeptCode(options, new KeptCode.Entry(code, 7))::follow);
    }

    private Optional<String> found() throws UnreadableFile {
        return KeptCode.find(options.resuming(new GameLibrary(null).resume(folder.resolve("game.txt"), Autosave.off())))
                .map(entry -> entry.code().inGroups());
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(options.sshFolder())) {
            return files.toList();
        }
    }

    @Test
    void theCodeIsFoundAtEveryStageOfAMatchAndGoesWithItsEnd() throws Exception {
        TypedSide guest = sides.startBattle();
        assertThat(found()).contains(code.inGroups());
        guest.resign();
        assertThat(found()).contains(code.inGroups());
        guest.agree();
        sides.host.agree();
        assertThat(found()).contains(code.inGroups());
        sides.host.keepRandomFleet();
        assertThat(found()).contains(code.inGroups());

        guest.keepRandomFleet().resign();

        assertThat(files()).isEmpty();
    }

    @Test
    void aDamagedFileGivesNoCode() throws Exception {
        sides.startBattle();
        Files.writeString(files().get(0), "1 7");

        assertThat(found()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerMayReadIt() throws IOException {
        sides.startBattle();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(files().get(0))))
                .isEqualTo("rw-------");
    }
}

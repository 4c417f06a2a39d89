package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.GamesFolder;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostsHistoryTest {
    @TempDir
    Path folder;

    private TwoSides sides;

    @BeforeEach
    void hostWithAnEarlierWin() {
        sides = new TwoSides(
                TwoSides.hosting(TwoSides.SMALL),
                new GamesFolder(folder).won("Ann", "").runner());
    }

    @ParameterizedTest
    @ValueSource(strings = {"history", "records", "resume"})
    void aGuestCannotOpenIt(String word) {
        TypedSide guest = sides.connect().type(word);

        assertThat(guest.question()).isEqualTo("ask.JOIN");
        assertThat(guest.told()).contains("does nothing here");
    }

    @Test
    void onlyTheHostsEndingTellsIt() {
        TypedSide guest = sides.startBattle().resign();

        assertThat(sides.host.shown())
                .contains("All time: Ann [2 - 0] Player 2")
                .doesNotContain("Personal best");
        assertThat(guest.shown()).doesNotContain("All time");
    }
}

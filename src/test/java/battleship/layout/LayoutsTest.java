package battleship.layout;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.Preset;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LayoutsTest {
    @ParameterizedTest
    @EnumSource
    void laysOutEveryPreset(Preset preset) {
        assertThat(Layouts.random(preset.rules(), new SplittableRandom(1)).isComplete())
                .isTrue();
    }
}

package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.record.format.Fault;
import battleship.record.format.UnreadableFile;
import java.util.concurrent.Callable;

public final class Faults {
    private Faults() {}

    public static void assertRefused(Callable<?> reading, int line, Fault fault) {
        assertThatThrownBy(reading::call).isInstanceOfSatisfying(UnreadableFile.class, refusal -> {
            assertThat(refusal.fault()).isEqualTo(fault);
            assertThat(refusal.line()).isEqualTo(line);
        });
    }
}

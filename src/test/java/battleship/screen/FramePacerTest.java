package battleship.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FramePacerTest {
    private final FramePacer pacer = new FramePacer();

    private void sendAtOnce(int characters, long millis) {
        pacer.sent(characters, true, millis, millis, millis);
    }

    @Test
    void aQuickLinkGetsThirtyFramesASecondWhetherItAnswersOrNot() {
        sendAtOnce(9000, 0);
        assertThat(pacer.nextFrameAt()).isBetween(1L, 33L);
        pacer.answered();
        assertThat(pacer.nextFrameAt()).isBetween(1L, 33L);
    }

    @Test
    void framesWaitForATerminalThatHasFallenBehind() {
        pacer.answered();
        sendAtOnce(3000, 0);
        sendAtOnce(3000, 30);
        assertThat(pacer.nextFrameAt()).isGreaterThan(1000);
        pacer.answered();
        assertThat(pacer.nextFrameAt()).isLessThan(64);
        assertThat(pacer.awaitsAnswer()).isTrue();
    }

    @Test
    void aWriteThatBlockedSlowsTheLaterFramesToTheLinksSpeed() {
        pacer.sent(20_000, false, 0, 0, 1000);
        sendAtOnce(4000, 5000);
        assertThat(pacer.nextFrameAt()).isBetween(5200L, 5400L);
    }
}

package battleship.cli.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class RawArgumentsTest {
    private static final String[] GARBLED = {"--names", "Zo\uFFFD\uFFFD", ""};

    private static byte[] commandLine(String... words) {
        return (String.join("\0", words) + "\0").getBytes(StandardCharsets.UTF_8);
    }

    @Test
    void accentsAreReadAgainAsUtf8() {
        assertThat(RawArguments.recover(GARBLED, commandLine("java", "-jar", "b.jar", "--names", "Zoé", "")))
                .containsExactly("--names", "Zoé", "");
    }

    @Test
    void argumentsThatCameFromElsewhereAreLeftAlone() {
        assertThat(RawArguments.recover(GARBLED, commandLine("java", "@arguments")))
                .isEqualTo(GARBLED);
        assertThat(RawArguments.recover(GARBLED, commandLine("java", "-Xmx64m", "@arguments")))
                .isEqualTo(GARBLED);
    }
}

package battleship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.terminal.impl.jni.linux.LinuxNativePty;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The faults for which four of JLine's parts are replaced. When an upgrade mends one, its stand-in may go. */
class JLineFaultsTest {
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    private Terminal terminal(String type, String input) throws IOException {
        return new DumbTerminal("test", type, new ByteArrayInputStream(input.getBytes(UTF_8)), output, UTF_8);
    }

    @Test
    void theTailOfAnUnboundSequenceComesThroughAsText() throws IOException {
        try (Terminal terminal = terminal("xterm", "\033[1;5C")) {
            KeyMap<String> keys = new KeyMap<>();
            keys.bind("right", "\033[C");
            keys.bind("text", KeyMap.range(" -~"));
            BindingReader reader = new BindingReader(terminal.reader());
            StringBuilder typed = new StringBuilder();
            while ("text".equals(reader.readBinding(keys))) {
                typed.append(reader.getLastBinding());
            }
            assertThat(typed).hasToString("[1;5C");
        }
    }

    @Test
    void theDisplaySendsHalfOfAChangedEmoji() throws IOException {
        try (Terminal terminal = terminal("xterm", "")) {
            Display display = new Display(terminal, true);
            display.resize(2, 20);
            display.update(new ArrayList<>(List.of(new AttributedString("🚢"))), 0);
            display.update(new ArrayList<>(List.of(new AttributedString("🚤"))), 0);
            assertThat(output.toString(UTF_8)).contains("🚢").doesNotContain("🚤");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void settingsThatAreWrittenBackUnchangedLoseTheSpeed() throws IOException {
        try (LinuxNativePty pty = LinuxNativePty.open(null, null, null)) {
            assertThat(speedOf(pty.getName())).isEqualTo("38400");
            pty.setAttr(pty.getAttr());
            assertThat(speedOf(pty.getName())).isEqualTo("0");
        }
    }

    private static String speedOf(String device) throws IOException {
        try (InputStream in =
                new ProcessBuilder("stty", "-F", device, "speed").start().getInputStream()) {
            return new String(in.readAllBytes(), UTF_8).strip();
        }
    }

    @Test
    void theLineReaderTakesCrLfOnAPipeForTwoLineEnds() throws IOException {
        try (Terminal terminal = terminal(Terminal.TYPE_DUMB, "a1\r\nb2\r\n")) {
            LineReader reader = LineReaderBuilder.builder().terminal(terminal).build();
            assertThat(List.of(reader.readLine(), reader.readLine(), reader.readLine()))
                    .containsExactly("a1", "", "b2");
        }
    }
}

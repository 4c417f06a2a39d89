package battleship.plain;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.plain.LineDevice.Result;
import battleship.terminal.Input;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class StreamDeviceTest {
    private final Deque<Input> keys =
            new ArrayDeque<>(List.of(new Input.Text("c"), Input.Signal.WAKE, new Input.Text("3"), Input.Key.ENTER));

    private static LineDevice device(boolean dumbTerminal) {
        return new StreamDevice(new StringReader("a1\n"), new PrintWriter(new StringWriter()), dumbTerminal);
    }

    private Result read(LineDevice device) {
        return device.read("? ", List.of(), keys::remove);
    }

    @Test
    void aPipeIsReadDirectly() {
        assertThat(read(device(false))).isEqualTo(new Result.Line("a1"));
    }

    @Test
    void aDumbTerminalReadsKeysAndKeepsThemWhenWoken() {
        LineDevice device = device(true);
        assertThat(List.of(read(device), read(device))).containsExactly(Result.None.WOKEN, new Result.Line("c3"));
    }
}

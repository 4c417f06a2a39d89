package battleship.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.Reader;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class KeyboardTest {
    private final BlockingQueue<Input> inputs = new LinkedBlockingQueue<>();

    @Test
    void aLoneEscapeComesWithoutAnotherKeyAndTheEndComesLast() throws Exception {
        try (PipedWriter keys = new PipedWriter()) {
            Keyboard.listen(new PipedReader(keys), inputs::add);
            keys.append("\033").flush();
            assertThat(inputs.take()).isEqualTo(Input.Key.ESCAPE);
            keys.append("é").flush();
            assertThat(inputs.take()).isEqualTo(new Input.Text("é"));
        }
        assertThat(inputs.take()).isEqualTo(Input.Signal.END_OF_INPUT);
    }

    @Test
    void aReaderThatFailsHasEnded() throws Exception {
        Reader closed = Reader.nullReader();
        closed.close();
        Keyboard.listen(closed, inputs::add);
        assertThat(inputs.take()).isEqualTo(Input.Signal.END_OF_INPUT);
    }
}

package battleship.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.SystemStream;

/** What the output streams lead to. */
final class StandardOutput {
    private StandardOutput() {}

    /**
     * False for a pipe, a socket, a terminal or no output at all. This tells a reader that has left from output that was
     * lost, which an exception cannot: the system translates its text.
     */
    static boolean isFile() {
        try {
            if (File.separatorChar == '\\') {
                // Windows lets a pipe seek, but not flush once it is closed.
                FileDescriptor.out.sync();
            } else {
                FileChannel output = new FileOutputStream(FileDescriptor.out).getChannel();
                output.position();
                // A descriptor that the shell closed is reused by the JVM for reading, and then refuses a write lock.
                output.tryLock();
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    static boolean errorsGoToTerminal() {
        return File.separatorChar == '\\'
                ? new JniTerminalProvider().isSystemStream(SystemStream.Error)
                : new ExecTerminalProvider().isPosixSystemStream(SystemStream.Error);
    }
}

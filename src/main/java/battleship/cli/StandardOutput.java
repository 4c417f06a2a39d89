package battleship.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** Tells a reader that has left from output that was lost. An exception cannot: the system translates its text. */
final class StandardOutput {
    private StandardOutput() {}

    /** False for a pipe, a socket or a terminal. */
    static boolean isFile() {
        try {
            if (File.separatorChar == '\\') {
                // Windows lets a pipe seek, but not flush once it is closed.
                FileDescriptor.out.sync();
            } else {
                new FileOutputStream(FileDescriptor.out).getChannel().position();
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}

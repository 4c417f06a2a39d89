package battleship.cli.system;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Recovers the arguments that the JVM could not decode, as happens to every accent under the C locale. */
public final class RawArguments {
    /** What a decoder leaves in place of bytes that it cannot read. */
    private static final char REPLACEMENT = '\uFFFD';

    private static final String LINUX_COMMAND_LINE = "/proc/self/cmdline";

    private RawArguments() {}

    public static boolean isGarbled(String text) {
        return text.indexOf(REPLACEMENT) >= 0;
    }

    /** Only Linux keeps the bytes; elsewhere the arguments stay as they are. */
    public static String[] recover(String[] args) {
        if (!isGarbled(String.join(" ", args))) {
            return args;
        }
        try {
            return recover(args, Files.readAllBytes(Path.of(LINUX_COMMAND_LINE)));
        } catch (IOException e) {
            return args;
        }
    }

    /** @param commandLine the JVM's own arguments and then the program's, each ended by a zero byte */
    static String[] recover(String[] args, byte[] commandLine) {
        String[] ascii = new String(commandLine, StandardCharsets.US_ASCII).split("\0", -1);
        String[] utf8 = new String(commandLine, StandardCharsets.UTF_8).split("\0", -1);
        int end = ascii.length - 1;
        int start = end - args.length;
        boolean sameArguments = start >= 0 && Arrays.equals(args, Arrays.copyOfRange(ascii, start, end));
        return sameArguments ? Arrays.copyOfRange(utf8, start, end) : args;
    }
}

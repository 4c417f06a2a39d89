package battleship.text;

import java.io.File;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command that started the game, for messages that tell the player what to type. */
public final class Invocation {
    /** A launcher script sets this property to the name or path that it was called by. */
    private static final String LAUNCHER_PROPERTY = "battleship.command";

    private static final Pattern PLAIN_ON_POSIX = Pattern.compile("[\\p{L}\\p{N}_@%+:,./-][\\p{L}\\p{N}_@%+=:,./-]*");
    private static final Pattern PLAIN_ON_WINDOWS = Pattern.compile("[\\p{L}\\p{N}_+:./\\\\~-]+");

    private Invocation() {}

    /** The command and any arguments as one line that can be pasted into the platform's shell. */
    public static String command(String... arguments) {
        return command(System.getProperties(), arguments);
    }

    static String command(Properties system, String... arguments) {
        boolean windows = system.getProperty("os.name", "").startsWith("Windows");
        return Stream.concat(program(system).stream(), Stream.of(arguments))
                .map(word -> TerminalText.printable(windows ? quotedForWindows(word) : quotedForPosix(word)))
                .collect(Collectors.joining(" "));
    }

    private static List<String> program(Properties system) {
        String launcher = system.getProperty(LAUNCHER_PROPERTY, "");
        if (!launcher.isEmpty()) {
            return List.of(launcher);
        }
        // With -jar, the class path is the jar as it was typed.
        String classPath = system.getProperty("java.class.path", "");
        boolean oneJar = classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator);
        return List.of("java", "-jar", oneJar ? classPath : "battleship.jar");
    }

    private static String quotedForPosix(String word) {
        return PLAIN_ON_POSIX.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Double quotes work in both cmd and PowerShell, and a Windows file name cannot contain one. */
    private static String quotedForWindows(String word) {
        return PLAIN_ON_WINDOWS.matcher(word).matches() ? word : "\"" + word + "\"";
    }
}

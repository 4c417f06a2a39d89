package battleship.jar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** An agent that keeps the game's JVM alive after the game has ended, until a test lets it go. */
public final class SlowExit {
    static final String WAITING = "waiting to exit";

    private static final String RELEASE_FILE = "may-exit";

    private SlowExit() {}

    /** The JVM option for a game that is launched in that folder. */
    static String optionFor(Path folder) throws IOException {
        String classes = SlowExit.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classes);
        manifest.getMainAttributes().putValue("Premain-Class", SlowExit.class.getName());
        Path agent = folder.resolve("agent.jar");
        new JarOutputStream(Files.newOutputStream(agent), manifest).close();
        return "-javaagent:" + agent;
    }

    static void letGo(Path folder) throws IOException {
        Files.createFile(folder.resolve(RELEASE_FILE));
    }

    public static void premain(String unused) {
        Runtime.getRuntime().addShutdownHook(new Thread(SlowExit::awaitRelease));
    }

    private static void awaitRelease() {
        System.out.println(WAITING);
        while (!Files.exists(Path.of(RELEASE_FILE))) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }
}

package battleship.tools;

import static battleship.tools.Figures.print;
import static battleship.tools.Figures.quantile;
import static battleship.tools.Probe.GAME;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * Times the built jar from its launch to its first question, against a jar that only says hello. The package is timed
 * too when it has been built, or when {@code -Dlauncher} names one.
 */
public final class StartBenchmark {
    private static final String QUESTION = "/n)";
    private static final int RUNS = 21;

    private record Start(String name, Path dataFolder, List<String> command, String awaited) {}

    private StartBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory(Path.of("target"), "start").toAbsolutePath();
        Path few = Archive.fill(scratch.resolve("few"), 10, 1);
        Path many = Archive.fill(scratch.resolve("many"), 5000, 0);
        String options = "--rules polish --vs hard --size 12x8 --ships polish --lang fr";
        List<Start> starts = new ArrayList<>(List.of(
                new Start("hello", scratch, Probe.java("-jar " + helloJar(scratch)), "Hello"),
                new Start("no option", scratch, Probe.java(GAME), QUESTION),
                new Start(options, scratch, Probe.java(GAME + options), QUESTION),
                new Start("--plain", scratch, Probe.java(GAME + "--plain"), QUESTION),
                new Start("10 saved games and one to offer", few, Probe.java(GAME), QUESTION),
                new Start("5,000 saved games", many, Probe.java(GAME), QUESTION),
                new Start("listing 5,000 games", many, Probe.java("-Xmx64m " + GAME + "games"), "replay N")));
        String launcher = Path.of(System.getProperty("launcher", "target/dist/image/bin/battleship"))
                .toAbsolutePath()
                .toString();
        if (Files.isExecutable(Path.of(launcher))) {
            starts.add(new Start("package, no option", scratch, List.of(launcher), QUESTION));
            starts.add(new Start("package, --vs hard", scratch, List.of(launcher, "--vs", "hard"), QUESTION));
            starts.add(new Start("package, --plain", scratch, List.of(launcher, "--plain"), QUESTION));
            starts.add(new Start("package, 10 saved games and one to offer", few, List.of(launcher), QUESTION));
        }
        compare(starts);
    }

    /** The starts take turns, so that a change in the machine's load falls on all alike. */
    private static void compare(List<Start> starts) throws IOException {
        Map<Start, List<Double>> times = new LinkedHashMap<>();
        for (int run = 0; run < RUNS; run++) {
            for (Start start : starts) {
                try (Probe probe = new Probe(start.dataFolder(), 80, 24, start.command())) {
                    times.computeIfAbsent(start, key -> new ArrayList<>()).add(probe.millisUntil(start.awaited()));
                }
            }
        }
        double hello = quantile(times.get(starts.get(0)), 0.5);
        times.forEach((start, all) ->
                print("%5.0f ms = %4.1f x hello   %s", quantile(all, 0.5), quantile(all, 0.5) / hello, start.name()));
    }

    private static Path helloJar(Path folder) throws IOException {
        Path jar = folder.resolve("hello.jar");
        String manifest = "Manifest-Version: 1.0\nMain-Class: " + Hello.class.getName() + "\n";
        try (JarOutputStream out = new JarOutputStream(
                        Files.newOutputStream(jar),
                        new Manifest(new ByteArrayInputStream(manifest.getBytes(StandardCharsets.UTF_8))));
                InputStream in = Hello.class.getResourceAsStream("Hello.class")) {
            out.putNextEntry(new JarEntry("battleship/tools/Hello.class"));
            in.transferTo(out);
        }
        return Path.of("").toAbsolutePath().relativize(jar);
    }
}

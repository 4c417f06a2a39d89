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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * Times the built jar from its launch until it has taken its first answer, against a jar that only says hello. The
 * package is timed too when it has been built. The optional argument is another jar, such as an earlier release's, which
 * is timed in the same run. Each start is then also given as a share of that jar's time for the same start.
 */
public final class StartBenchmark {
    private static final int RUNS = Integer.getInteger("runs", 21);
    private static final String OPTION = "--lang en";
    private static final String OTHER = "other jar";
    private static final Path PACKAGE =
            Path.of("target/dist/image/bin/battleship").toAbsolutePath();

    /** The texts that are awaited in turn. The first question is answered as soon as it shows. */
    private static final List<String> ANSWERED = List.of("(y/n)", "ocean");

    private record Start(String program, String name, Path dataFolder, List<String> command, List<String> awaited) {}

    private StartBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory(Path.of("target"), "start").toAbsolutePath();
        Path few = Archive.fill(scratch.resolve("few"), 10, 1);
        Path many = Archive.fill(scratch.resolve("many"), 5000, 0);
        Map<String, List<String>> programs = new LinkedHashMap<>(Map.of("jar", Probe.java(GAME)));
        if (Files.isExecutable(PACKAGE)) {
            programs.put("package", List.of(PACKAGE.toString()));
        }
        if (args.length > 0) {
            List<String> other = Probe.java("-jar");
            other.add(Path.of(args[0]).toRealPath().toString());
            programs.put(OTHER, other);
        }
        List<Start> starts = new ArrayList<>();
        starts.add(new Start("hello", "", scratch, Probe.java("-jar " + helloJar(scratch)), List.of("Hello")));
        starts.addAll(games(programs, "", scratch, OPTION));
        starts.addAll(games(programs, "no option", scratch, ""));
        starts.addAll(games(programs, "", scratch, OPTION + " --plain"));
        starts.addAll(games(programs, "10 saved games and one to offer, ", few, OPTION));
        starts.addAll(games(Map.of("jar", Probe.java(GAME)), "5,000 saved games, ", many, OPTION));
        starts.add(new Start(
                "jar", "listing 5,000 games", many, Probe.java("-Xmx64m " + GAME + "games"), List.of("replay N")));
        compare(starts);
    }

    private static List<Start> games(Map<String, List<String>> programs, String name, Path dataFolder, String options) {
        List<Start> starts = new ArrayList<>();
        programs.forEach((program, launcher) -> {
            List<String> command = new ArrayList<>(launcher);
            command.addAll(options.isEmpty() ? List.of() : List.of(options.split(" ")));
            starts.add(new Start(program, name + options, dataFolder, command, ANSWERED));
        });
        return starts;
    }

    private static double millisOf(Start start) throws IOException {
        try (Probe probe = new Probe(start.dataFolder(), 80, 24, start.command())) {
            double millis = probe.millisUntil(start.awaited().get(0));
            if (start.awaited().size() == 1) {
                return millis;
            }
            probe.send("y\r");
            return probe.millisUntil(start.awaited().get(1));
        }
    }

    /** The starts take turns, so that a change in the machine's load falls on all alike. */
    private static void compare(List<Start> starts) throws IOException {
        Map<Start, List<Double>> times = new LinkedHashMap<>();
        for (int run = 0; run < RUNS; run++) {
            for (Start start : starts) {
                times.computeIfAbsent(start, key -> new ArrayList<>()).add(millisOf(start));
            }
        }
        double hello = quantile(times.get(starts.get(0)), 0.5);
        Map<String, Double> ofOther = new HashMap<>();
        times.forEach((start, all) -> {
            if (start.program().equals(OTHER)) {
                ofOther.put(start.name(), quantile(all, 0.5));
            }
        });
        times.forEach((start, all) -> {
            double median = quantile(all, 0.5);
            Double other = ofOther.get(start.name());
            String share = other == null ? "" : String.format(Locale.ROOT, "= %.2f x the other jar", median / other);
            print(
                    "%5.0f ms = %4.1f x hello %-22s   %-9s  %s",
                    median, median / hello, share, start.program(), start.name());
        });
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

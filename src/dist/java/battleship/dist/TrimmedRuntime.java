package battleship.dist;

import battleship.cli.Battleship;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Links the game, as a module, with the parts of the JDK that it uses. The JVM ignores a class-data archive once a
 * jar's path or date changes, but a linked module has no such problem.
 */
final class TrimmedRuntime {
    static final String MODULE = "battleship";

    /**
     * The module is open because libraries read their resources through the class loader. A library that starts to use
     * {@code ServiceLoader} needs a {@code uses} line here.
     */
    private static final String DESCRIPTOR = """
            open module %s {
                %s
                uses org.apache.sshd.common.io.IoServiceFactoryFactory;
                uses org.slf4j.spi.SLF4JServiceProvider;
                provides org.slf4j.spi.SLF4JServiceProvider with org.slf4j.nop.NOPServiceProvider;
            }
            """;

    private TrimmedRuntime() {}

    static void link(Path jar, String version, Path scratch, Path runtime) throws IOException, InterruptedException {
        Path module = asModule(jar, version, scratch);
        Processes.runJdkTool(
                "jlink",
                "--module-path=" + module,
                "--add-modules=" + MODULE,
                "--output=" + runtime,
                "--no-header-files",
                "--no-man-pages",
                "--strip-java-debug-attributes",
                "--add-options=" + String.join(" ", jvmOptions()));
        if (Image.LINUX) {
            // The stripping that jlink offers keeps the symbol tables.
            List<String> strip = new ArrayList<>(List.of("strip", "--strip-unneeded", "--remove-section=.comment"));
            linuxBinaries(runtime).forEach(binary -> strip.add(binary.toString()));
            Processes.run(scratch.resolve("strip.log"), strip);
        }
    }

    static List<Path> linuxBinaries(Path runtime) throws IOException {
        try (Stream<Path> files = Files.walk(runtime)) {
            return files.filter(file -> Files.isRegularFile(file)
                            && (Files.isExecutable(file) || file.toString().endsWith(".so")))
                    .toList();
        }
    }

    /**
     * The quick compiler and the serial collector start fastest. The launcher turns the optimising compiler on for
     * {@code bench}. Bytecode verification and the archive's address keep the JVM's safe defaults.
     */
    private static List<String> jvmOptions() {
        List<String> options = new ArrayList<>(List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                // The heap starts small, so that garbage is collected before it piles up. It grows when it must.
                "-Xms16m"));
        if (Runtime.version().feature() >= 22) {
            options.add("--enable-native-access=" + MODULE);
        }
        return options;
    }

    private static Path asModule(Path jar, String version, Path scratch) throws IOException {
        String requires =
                jdkModules(jar).stream().map(name -> "requires " + name + ";").collect(Collectors.joining());
        Path source = Files.writeString(scratch.resolve("module-info.java"), DESCRIPTOR.formatted(MODULE, requires));
        Processes.runJdkTool("javac", "--patch-module", MODULE + "=" + jar, "-d", scratch, source);
        Path module = Files.copy(jar, scratch.resolve("module.jar"));
        Processes.runJdkTool(
                "jar",
                "--update",
                "--file=" + module,
                "--module-version=" + version,
                "--main-class=" + Battleship.class.getName(),
                "-C",
                scratch,
                "module-info.class");
        return module;
    }

    private static List<String> jdkModules(Path jar) throws IOException {
        String found = Processes.runJdkTool("jdeps", "--print-module-deps", "--ignore-missing-deps", jar);
        Set<String> modules = new TreeSet<>(List.of(found.strip().split(",")));
        // Signals may be handled by reflection, which jdeps cannot see.
        modules.add("jdk.unsupported");
        // SSH needs elliptic curves, which are a provider of their own before Java 22.
        if (Runtime.version().feature() < 22) {
            modules.add("jdk.crypto.ec");
        }
        return List.copyOf(modules);
    }
}

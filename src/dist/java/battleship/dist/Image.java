package battleship.dist;

import battleship.cli.ManPage;
import battleship.flow.settings.Language;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Lays out the installed game: a launcher, a Java runtime with the game in it, manuals, completion and licences. */
public final class Image {
    static final boolean WINDOWS = File.separatorChar == '\\';

    private Image() {}

    /** The arguments are the jar, its version, and the folder to make. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path jar = Path.of(args[0]);
        String version = args[1];
        Path image = Path.of(args[2]).toAbsolutePath();
        Path scratch = image.resolveSibling("scratch");
        recreate(image);
        recreate(scratch);

        Path runtime = image.resolve("runtime");
        TrimmedRuntime.link(jar, version, scratch, runtime);
        ClassDataArchive.train(runtime, scratch);
        copyLauncher(Files.createDirectory(image.resolve("bin")));
        copyFolder(Path.of("src/main/resources/META-INF/licenses"), image.resolve("licenses"));
        if (!WINDOWS) {
            writeManuals(image.resolve("share/man"), version);
            Path completions = Files.createDirectories(image.resolve("share/bash-completion/completions"));
            Processes.run(
                    completions.resolve("battleship"),
                    List.of(image.resolve("bin/battleship").toString(), "completion"));
        }
    }

    /** A checkout may have either line ending, but each shell needs its own. */
    private static void copyLauncher(Path bin) throws IOException {
        String name = WINDOWS ? "battleship.cmd" : "battleship";
        Path launcher = Files.write(bin.resolve(name), Files.readAllLines(Path.of("src/dist/bin", name)));
        if (!launcher.toFile().setExecutable(true, false)) {
            throw new IOException("Cannot make " + launcher + " executable");
        }
    }

    private static void writeManuals(Path man, String version) throws IOException {
        for (Language language : Language.values()) {
            Path section = man.resolve(language == Language.EN ? "" : language.keyword())
                    .resolve("man6");
            Path page = Files.createDirectories(section).resolve("battleship.6.gz");
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(page))) {
                out.write(ManPage.of(language, version).getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static void copyFolder(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }

    private static void recreate(Path folder) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                // The class-data archive is read-only, which on Windows forbids deleting it.
                file.toFile().setWritable(true);
                Files.delete(file);
            }
        }
        Files.createDirectory(folder);
    }
}

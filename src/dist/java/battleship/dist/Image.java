package battleship.dist;

import battleship.cli.ManPage;
import battleship.cli.arguments.CompletionScript;
import battleship.flow.settings.Language;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * Lays out the installed game: a launcher, a Java runtime with the game in it, manuals, completion and licences. The
 * {@code dist} profile of the POM runs this class, and then packs the folder. The manual pages and the completion
 * script come from the same options and texts as {@code --help}.
 */
public final class Image {
    static final boolean WINDOWS = File.separatorChar == '\\';
    static final boolean LINUX = System.getProperty("os.name").equals("Linux");

    private Image() {}

    /** The arguments are the jar, its version, the folder to make, and the Debian package's maintainer. */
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
            TextFiles.write(image.resolve("share/bash-completion/completions/battleship"), CompletionScript.text());
        }
        if (LINUX) {
            Path debian = image.resolveSibling("debian");
            recreate(debian);
            DebianFiles.write(image, version, args[3], debian);
        }
    }

    /** Rewrites the line endings for this platform, since a checkout may have either kind. */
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
            TextFiles.write(section.resolve("battleship.6.gz"), ManPage.of(language, version));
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

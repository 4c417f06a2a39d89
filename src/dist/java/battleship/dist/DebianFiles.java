package battleship.dist;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Fills in the templates in {@code src/dist/deb}, which a Debian package needs in addition to the image. Before
 * publishing the package, put the game's licence in the {@code copyright} template, and set {@code dist.maintainer}.
 */
final class DebianFiles {
    private static final Pattern GLIBC_SYMBOL = Pattern.compile("GLIBC_2\\.([0-9]+)");

    private DebianFiles() {}

    /** Writes the control file, and a {@code share} folder that is installed as {@code /usr/share}. */
    static void write(Path image, String version, String maintainer, Path folder) throws IOException {
        Map<String, String> values = new HashMap<>(Map.of("version", version, "maintainer", maintainer));
        values.put("glibc", "2." + glibcMinorVersion(image.resolve("runtime")));
        values.put("notices", notices(image.resolve("licenses")));
        values.put(
                "date",
                DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss Z", Locale.ENGLISH)
                        .format(ZonedDateTime.now(ZoneOffset.UTC)));
        Map<String, String> places = Map.of(
                "control", "control/control",
                "copyright", "share/doc/battleship/copyright",
                "changelog", "share/doc/battleship/changelog.gz",
                "battleship.desktop", "share/applications/battleship.desktop",
                "lintian-overrides", "share/lintian/overrides/battleship");
        for (Map.Entry<String, String> place : places.entrySet()) {
            String text = Files.readString(Path.of("src/dist/deb", place.getKey()));
            for (Map.Entry<String, String> value : values.entrySet()) {
                text = text.replace("@" + value.getKey() + "@", value.getValue());
            }
            TextFiles.write(folder.resolve(place.getValue()), text);
        }
    }

    /** The newest version of the C library that the runtime needs, read from the symbols in its binaries. */
    static int glibcMinorVersion(Path runtime) throws IOException {
        int newest = 0;
        for (Path binary : TrimmedRuntime.linuxBinaries(runtime)) {
            newest = GLIBC_SYMBOL
                    .matcher(Files.readString(binary, StandardCharsets.ISO_8859_1))
                    .results()
                    .mapToInt(symbol -> Integer.parseInt(symbol.group(1)))
                    .reduce(newest, Math::max);
        }
        return newest;
    }

    /** The libraries' notices. The Apache licence is left out, because a package must refer to Debian's own copy. */
    static String notices(Path licences) throws IOException {
        StringBuilder text = new StringBuilder(Files.readString(licences.resolve("README.txt")));
        try (Stream<Path> files = Files.list(licences)) {
            for (Path file : files.sorted().toList()) {
                if (!file.endsWith("README.txt") && !file.endsWith("Apache-2.0.txt")) {
                    text.append("\n== ").append(file.getFileName()).append(" ==\n\n");
                    text.append(Files.readString(file));
                }
            }
        }
        return text.toString().replace("\r", "").strip();
    }
}

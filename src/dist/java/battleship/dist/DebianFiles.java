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

/** Fills in the templates of {@code src/dist/deb}: what a Debian package holds beside the image. */
final class DebianFiles {
    private static final Pattern GLIBC_SYMBOL = Pattern.compile("GLIBC_2\\.([0-9]+)");

    private DebianFiles() {}

    /** The folder gets {@code control}, and {@code share} as it is to be installed. */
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

    /** A binary names the version of each symbol that it takes from the C library. */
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

    /** Debian has the Apache licence in one place, to which a package must refer. */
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

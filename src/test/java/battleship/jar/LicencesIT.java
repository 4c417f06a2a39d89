package battleship.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The jar bundles libraries, whose licences ask that their notices travel with them. */
class LicencesIT {
    private static final String FOLDER = "META-INF/licenses/";

    @Test
    void everyBundledClassIsCoveredByANoticeInTheJar() throws IOException {
        try (ZipFile jar = new ZipFile("target/battleship.jar")) {
            String index = new String(
                    jar.getInputStream(jar.getEntry(FOLDER + "README.txt")).readAllBytes(), StandardCharsets.UTF_8);
            List<String> packages = matches("(?m)^\\S.*?  +([a-z0-9.]+)  ", index);
            assertThat(jar.stream().map(entry -> entry.getName().replace('/', '.')))
                    .filteredOn(name -> name.endsWith(".class") && !name.startsWith("battleship."))
                    .isNotEmpty()
                    .allMatch(name -> packages.stream().anyMatch(name::startsWith));
            assertThat(matches("(\\S+\\.txt)", index))
                    .isNotEmpty()
                    .allMatch(file -> jar.getEntry(FOLDER + file) != null);
        }
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}

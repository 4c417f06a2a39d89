package battleship.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The paths are written the Unix way, whichever system is being asked about. */
@DisabledOnOs(OS.WINDOWS)
class UserFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, XDG_DATA_HOME, /data, /data/battleship",
        "Linux, XDG_DATA_HOME, relative, /account/.local/share/battleship",
        "Linux, XDG_DATA_HOME, '', /account/.local/share/battleship",
        "Linux, HOME, /home, /home/.local/share/battleship",
        "Linux, APPDATA, /roaming, /account/.local/share/battleship",
        "Mac OS X, HOME, /home, /home/Library/Application Support/battleship",
        "Mac OS X, XDG_DATA_HOME, /data, /data/battleship",
        "Windows 11, APPDATA, /roaming, /roaming/battleship",
        "Windows 11, USERPROFILE, /profile, /profile/AppData/Roaming/battleship"
    })
    void theEnvironmentComesBeforeTheAccountsHome(String system, String variable, String value, Path expected) {
        Map<String, String> properties = Map.of("os.name", system, "user.home", "/account");

        assertThat(UserFolder.DATA.locate(Map.of(variable, value)::get, properties::get))
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, XDG_CONFIG_HOME, /config, /config",
        "Linux, XDG_DATA_HOME, /data, /account/.config",
        "Mac OS X, HOME, /home, /home/Library/Application Support",
        "Windows 11, APPDATA, /roaming, /roaming"
    })
    void theSettingsAreInTheConfigurationFolder(String system, String variable, String value, Path expected) {
        Map<String, String> properties = Map.of("os.name", system, "user.home", "/account");

        assertThat(SettingsFile.locate(Map.of(variable, value)::get, properties::get))
                .contains(new SettingsFile(expected.resolve("battleship/settings.conf")));
    }

    @Test
    void withoutAHomeThereIsNoFolder() {
        assertThat(UserFolder.DATA.locate(name -> null, Map.of("user.home", "?")::get))
                .isEmpty();
        assertThat(UserFolder.DATA.locate(Map.of("HOME", "/\0")::get, name -> null))
                .isEmpty();
    }
}

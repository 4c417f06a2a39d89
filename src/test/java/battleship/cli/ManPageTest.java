package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.cli.arguments.HelpPage;
import battleship.cli.arguments.Parser;
import battleship.flow.settings.Language;
import java.util.ResourceBundle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine.Model.OptionSpec;

class ManPageTest {
    @ParameterizedTest
    @EnumSource(Language.class)
    void everyCommandAndOptionIsDescribed(Language language) {
        String page = ManPage.of(language, "1.2.3").replace("\\-", "-");
        ResourceBundle texts = HelpPage.texts(language);
        assertThat(page)
                .contains(
                        ".TH BATTLESHIP 6",
                        "1.2.3",
                        texts.getString("usage.exitCodeList.4").substring(4));
        Program.model(Parser.PROGRAM).subcommands().forEach((name, subcommand) -> {
            assertThat(page)
                    .contains("battleship " + name, texts.getString("battleship." + name + ".usage.description"));
            for (OptionSpec option : subcommand.getCommandSpec().options()) {
                assertThat(page)
                        .contains(
                                option.negatable()
                                        ? option.longestName().replaceFirst("--(no-)?", "--[no-]")
                                        : option.longestName(),
                                texts.getString(option.longestName().substring(2)));
            }
        });
    }
}
